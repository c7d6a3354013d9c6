// Draws a screen, and gives its faults and its text. browser_proofs.py runs it in the page.
async (json) => {
  const [listing, view, caption] = JSON.parse(json);
  const screen = document.querySelector(".screen");
  Object.assign(wall.kiosk, { view, heard: performance.now() });
  const { code, picture } = await import("/static/wall/pictures.js");
  const wanted = { backdrop: view.look.background, emblem: view.look.logo, slide: listing.slide };
  while (!code(view.address) || Object.entries(wanted).some(([at, digest]) => digest && !picture(at, digest))) await oneLoads();
  wall.compose(screen, listing, view, caption);

  const pen = document.createElement("canvas").getContext("2d");
  const rgb = (colour) => colour.match(/[\d.]+/g).map(Number);
  const light = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => {
    const part = colour[at] / 255;
    return sum + share * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0.05);
  const contrast = (one, other) => Math.max(light(one) / light(other), light(other) / light(one));
  const side = Math.min(innerWidth, innerHeight);
  const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 10;
  const faults = [], marks = [], texts = [];
  const mark = (name, { left, top, right, bottom }) => {
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push([name, "is off the screen"]);
    for (const other of marks) {
      const shared = Math.min(Math.min(right, other.right) - Math.max(left, other.left), Math.min(bottom, other.bottom) - Math.max(top, other.top));
      if (shared > 1.5 && other.name !== name) faults.push([name, `overlaps ${other.name}`]);
    }
    marks.push({ name, left, top, right, bottom });
  };
  for (const image of screen.querySelectorAll("img:not(.backdrop)")) {
    mark(image.className, image.getBoundingClientRect());
    if (image.matches(".code") && Math.min(image.width, image.height) < 70 * unit) faults.push(["a QR code", "is too small"]);
  }
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, text = node.data.trim(), style = getComputedStyle(node.parentElement);
    const range = document.createRange();
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    if (!text || !lines.length) continue;
    texts.push(style.textTransform === "uppercase" ? text.toUpperCase() : text);
    pen.font = `${style.fontWeight} ${style.fontSize} Wall`;
    const size = parseFloat(style.fontSize), isFigure = /\d/.test(text);
    const { actualBoundingBoxAscent: capitals, fontBoundingBoxAscent: ascent } = pen.measureText(isFigure ? "1" : "H");
    if (size < 15 * unit) faults.push([text, `is ${size} pixels high`]);
    if (listing.layout === "far" && capitals / side < (isFigure ? 0.055 : 0.03)) faults.push([text, `is ${capitals / side} high`]);
    const drop = /[gjpqy,]/.test(text) ? 0.16 * size : 0;
    let grounds = null;
    for (const line of lines) {
      const ink = { left: line.left, right: line.right, top: line.top + ascent - capitals, bottom: line.top + ascent + drop };
      for (let parent = node.parentElement; parent !== screen; parent = parent.parentElement) {
        const { overflow, backgroundColor } = getComputedStyle(parent), edge = parent.getBoundingClientRect();
        const isGround = rgb(backgroundColor).length === 3 && !grounds;
        if (isGround) grounds = [rgb(backgroundColor)];
        if (overflow === "visible" && !isGround) continue;
        if (ink.top < edge.top - 1.5 || ink.bottom > edge.bottom + 1.5) faults.push([text, "spills over an edge"]);
        if (ink.left < edge.left - 0.1 || ink.right > edge.right + 0.1) faults.push([text, "is cut short"]);
        Object.assign(ink, { left: Math.max(ink.left, edge.left), right: Math.min(ink.right, edge.right) });
      }
      mark(text, ink);
    }
    const backdrop = screen.querySelector(".backdrop"), share = backdrop ? Number(getComputedStyle(backdrop).opacity) : 0;
    grounds ??= [0, 255].map((grey) => rgb(getComputedStyle(screen).backgroundColor).map((part) => part + (grey - part) * share));
    if (grounds.some((ground) => contrast(rgb(style.color), ground) < 4.3)) faults.push([text, "is faint"]);
  }
  return [faults, texts];
};
