"""Reading the GM's pages, and sending their own forms as a browser would."""

from selectolax.lexbor import LexborHTMLParser


def parsed(response):
    return LexborHTMLParser(response.text)


def words(response):
    return " ".join(parsed(response).css_first("main").text().split())


def submit(client, response, form, /, action=None, **typed):
    """Send the form with this id, with some fields changed. None unticks a box."""
    node, data = parsed(response).css_first(f"form#{form}"), {}
    for field in node.css("input:not([type=file]), textarea, select"):
        if field.tag == "select":
            value = (field.css_first("[selected]") or field.css_first("option")).attrs["value"]
        elif field.tag == "textarea":
            value = field.text()
        elif field.attrs["type"] in ("radio", "checkbox") and "checked" not in field.attrs:
            continue
        else:
            value = field.attributes.get("value", "on")
        data.setdefault(field.attrs["name"], []).append(value or "")
    data |= {name: [] if value is None else [value] for name, value in typed.items()}
    for values in data.values():  # a file is given as (stream, name)
        values[:] = [v.replace("\n", "\r\n") if isinstance(v, str) else v for v in values]
    headers = {"Origin": "http://localhost"}
    address = action or node.attrs["action"]
    return client.post(address, data=data, headers=headers, follow_redirects=True)
