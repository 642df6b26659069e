"""Every field of a request has a largest size, which is checked before the field is used."""

from tidehall.web.app import application

BOUNDS = {"maxLength", "maxItems", "maximum", "enum", "const", "format", "pattern"}
# These are only looked up, and the limit on an address bounds them.
LOOKED_UP = {"path id", "path secret", "path code"}
# The house checks these itself, so that every front end explains the limit in the same words.
CHECKED_BY_THE_HOUSE = {"NewPost text"}


def unbounded(schema, where, named):
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        yield from unbounded(named[name], name, named)
    for each in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from unbounded(each, where, named)
    if "items" in schema:
        yield from unbounded(schema["items"], f"{where} item", named)
    for key, each in schema.get("properties", {}).items():
        yield from unbounded(each, f"{where} {key}", named)
    if schema.get("type") in ("string", "integer", "number", "array") and not BOUNDS & set(schema):
        yield where


def test_no_route_takes_a_field_of_any_size():
    described, found = application().openapi(), set()
    named = described["components"]["schemas"]
    for path, operations in described["paths"].items():
        for operation in operations.values():
            for each in operation.get("parameters", ()):
                found.update(unbounded(each["schema"], f"{each['in']} {each['name']}", named))
            for body in operation.get("requestBody", {}).get("content", {}).values():
                found.update(unbounded(body["schema"], path, named))
    assert found == LOOKED_UP | CHECKED_BY_THE_HOUSE
