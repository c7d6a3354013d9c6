"""The OpenAPI description, made from the classes that do the work, so that it cannot fall behind them."""

import dataclasses
import typing
from collections.abc import Iterator, Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from engine.night.base import Command
from engine.night.players.field import Who
from engine.units import to_major, to_minor
from kiosk.common import schema
from kiosk.common.labels import label_of
from kiosk.features.catalogue import COMMANDS, LISTINGS
from kiosk.features.wall.summary import View
from kiosk.web import limits
from kiosk.web.answers import CommandAnswer, Failure
from kiosk.web.broadcast import Update

_HERE = "#/components/schemas/"
_WRAPPING = {
    "id": {"type": ["string", "integer", "null"], "maxLength": 100, "description": "A retry happens once."},
    "allow_anyway": {"type": "boolean", "default": False, "description": "Overrule a house rule."},
    "confirmed": {"type": "boolean", "default": False, "description": "Answer yes to the kiosk's question."},
    "from_revision": {"type": ["integer", "null"], "description": "Of the view that it was made from."},
}


class _Outside(GenerateJsonSchema):
    """The engine's classes as JSON has them: money in major units, and no fields but the known ones."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_after_schema(self, schema: core_schema.AfterValidatorFunctionSchema) -> JsonSchemaValue:
        described = super().function_after_schema(schema)
        return {**described, "format": "money"} if _is_money(schema) else described

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if "default" in schema:
            schema = {**schema, "default": _plain(schema["default"], _is_money(schema))}
        return super().default_schema(schema)

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        described, cls = super().dataclass_schema(schema), schema["cls"]
        described["additionalProperties"] = False
        for name, each in described["properties"].items():
            label = label_of(cls, name)
            words = {"title": label.title, "description": label.hint, "x-options": dict(label.options)}
            each.update({key: value for key, value in words.items() if value})
        if cls is Who:
            # A plain name will do.
            described["type"] = ["object", "string"]
        if issubclass(cls, Command):
            described["properties"] = {"type": {"const": cls.type}, **described["properties"], **_WRAPPING}
            described["required"] = ["type", *described.get("required", [])]
            described["x-role"] = cls.role
        return described

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def _is_money(schema: Mapping[str, Any]) -> bool:
    """Or a list of it, or money that may be null."""
    if schema["type"] == "function-after" and schema["function"]["function"] is to_minor:
        return True
    inner = schema.get("schema") or schema.get("items_schema")
    return bool(inner) and _is_money(inner[0] if isinstance(inner, list) else inner)  # type: ignore[arg-type]


def _plain(value: Any, money: bool) -> Any:
    if isinstance(value, tuple | list):
        return [_plain(each, money) for each in value]
    if dataclasses.is_dataclass(value):
        return schema.dump(value)
    return to_major(value) if money and isinstance(value, int) else value


def describe_class(cls: type) -> dict[str, Any]:
    return schema.adapter(cls).json_schema(schema_generator=_Outside)


def describe(app: FastAPI, bodies: Mapping[str, type], answers: Mapping[str, Any]) -> dict[str, Any]:
    """`bodies` and `answers` are by operation, for routes that read or write their JSON themselves."""
    answers = {
        "post /api/commands": CommandAnswer,
        "get /api/view": View,
        **{
            f"get /api/listings/{name}": typing.get_type_hints(each.build).get("return", Any)
            for name, each in LISTINGS.items()
        },
        **answers,
    }
    wanted = {*COMMANDS.values(), *bodies.values(), *answers.values(), Failure, Update}
    found, definitions = TypeAdapter.json_schemas(
        [(each, "validation", TypeAdapter(each)) for each in sorted(wanted, key=repr)],
        ref_template=_HERE + "{model}",
        schema_generator=_Outside,
    )

    def content(kind: Any, media: str = "application/json") -> dict[str, Any]:
        return {"content": {media: {"schema": found[kind, "validation"]}}}

    document = get_openapi(title=app.title, version=app.version, routes=app.routes)
    components = document["components"].setdefault("schemas", {})
    components |= definitions["$defs"]
    for unused in ("HTTPValidationError", "ValidationError"):
        components.pop(unused, None)
    operations = dict(_operations(document))
    for name, operation in operations.items():
        responses = operation["responses"]
        responses.pop("422", None)
        responses["default"] = {"description": "What went wrong, and what to do.", **content(Failure)}
        if name in answers:
            responses["200"] |= content(answers[name])
        if name in bodies:
            operation["requestBody"] = content(bodies[name])
    for path in limits.UPLOADS:
        file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
        operations.get(f"post {path}", {})["requestBody"] = {"required": True, "content": file}
    operations["get /api/events"]["responses"]["200"] |= content(Update, "text/event-stream")
    operations["get /api/pairing"]["security"] = [{"token": []}]

    references = {name: found[cls, "validation"]["$ref"] for name, cls in COMMANDS.items()}
    one_of_them = {
        "oneOf": [{"$ref": reference} for reference in references.values()],
        "discriminator": {"propertyName": "type", "mapping": references},
    }
    sending = operations["post /api/commands"]
    sending["security"] = [{"token": []}, {}]
    sending["requestBody"] = {"required": True, "content": {"application/json": {"schema": one_of_them}}}
    sending["responses"]["409"] = {"description": "Refused. Nothing has changed.", **content(CommandAnswer)}
    return document


def _operations(document: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield f"{method} {path}", operation
