"""axe-core, on whatever a page shows now."""

from tests.support import needs

# Its gravest findings, and two more that matter here: a view with no title, and a key whose label is not its words.
_RUN = """async () => {
  const ours = ["page-has-heading-one", "label-content-name-mismatch"];
  const grave = axe._audit.rules.filter((rule) => rule.enabled && ["serious", "critical"].includes(rule.impact));
  const stable = grave.filter((rule) => !rule.tags.includes("experimental")).map((rule) => rule.id);
  const options = { runOnly: [...stable, ...ours], resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
}"""


def findings(page):
    if not page.evaluate("'axe' in window"):
        script = needs.ROOT / "node_modules/axe-core/axe.min.js"
        if not script.exists():
            needs.missing('axe-core is not installed (run "npm ci")')
        page.evaluate(f"() => {{ {script.read_text(encoding='utf-8')} }}")
    return page.evaluate(_RUN)
