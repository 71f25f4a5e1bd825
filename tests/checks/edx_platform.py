"""Open edX's own LTI platform code behind a small HTTP wrapper, for the browser tests.

Usage: edx_platform.py TOOL_URL. It prints its own URL, then serves until it is stopped.
"""

import html
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import django
import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.conf import settings

settings.configure(
    PLATFORM_NAME="Test",
    USE_TZ=True,
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}},
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "config_models", "lti_consumer"],
)
django.setup()

# These need Django to be set up first.
from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer  # noqa: E402
from lti_consumer.lti_1p3.extensions.rest_framework.serializers import LtiAgsScoreSerializer  # noqa: E402

TOOL = sys.argv[1]
KEY = rsa.generate_private_key(65537, 2048).private_bytes(
    serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
)
# Open edX has no storage for tools, so this stands in for Canvas's.
STORAGE = """<script>const kept = {};
addEventListener("message", ({data, source, origin}) => {
  if (data.subject === "lti.put_data") kept[data.key] = data.value;
  source.postMessage({...data, subject: data.subject + ".response", value: kept[data.key]}, origin);
});</script>"""
state: dict[str, Any] = {"items": [], "scores": [], "jtis": []}


def consumer(url: str, role: str = "student") -> Any:
    launch = f"{TOOL}/lti/launch"
    platform = LtiAdvantageConsumer(
        url, f"{TOOL}/lti/login", launch, "tool", "1", KEY.decode(), "edx", [launch], tool_keyset_url=f"{TOOL}/lti/jwks"
    )
    platform.set_user_data(user_id=role, role=role, full_name=f"{role.title()} Example")
    platform.set_resource_link_claim("block-1", title="Week 1")
    platform.set_context_claim("course-1", context_title="Maths 4")
    platform.enable_ags(f"{url}/items", f"{url}/items/1")
    platform.enable_deep_linking(launch, f"{url}/picked")
    for item in state["items"]:
        platform.set_custom_parameters(item["custom"])
    return platform


def answer(url: str, path: str, fields: dict[str, str], bearer: str) -> Any:
    """A string is a page; anything else is JSON."""
    platform = consumer(url, fields.get("login_hint", "student"))
    if path == "/course":
        message = "LtiDeepLinkingRequest" if "pick" in fields else "LtiResourceLinkRequest"
        role = fields["role"]
        data = Lti1p3LaunchData(role, role, "config", "block-1", message_type=message)
        login = platform.prepare_preflight_url(data) + ("&lti_storage_target=_parent" if "storage" in fields else "")
        return f'{STORAGE}<iframe title="Tool" width="1000" height="700" src="{html.escape(login)}"></iframe>'
    if path == "/auth":
        launch = platform.generate_launch_request(fields)
        inputs = "".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in launch.items())
        return (
            f'<form method="post" action="{TOOL}/lti/launch">{inputs}</form><script>document.forms[0].submit()</script>'
        )
    if path == "/picked":
        state["items"] = platform.check_and_decode_deep_linking_token(fields["JWT"])
        return "<h1>Added</h1>"
    if path == "/token":
        # Open edX checks the signature, but none of these.
        claims = jwt.decode(fields["client_assertion"], options={"verify_signature": False})
        assert (claims["iss"], claims["sub"], claims["aud"]) == ("tool", "tool", f"{url}/token")
        assert claims["jti"] not in state["jtis"]
        state["jtis"].append(claims["jti"])
        return platform.access_token(fields)
    if path == "/items/1/scores":
        assert platform.check_token(bearer, ["https://purl.imsglobal.org/spec/lti-ags/scope/score"])
        LtiAgsScoreSerializer(data=fields).is_valid(raise_exception=True)
        state["scores"].append(fields)
    return platform.get_public_keyset() if path == "/jwks" else state


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        fields = json.loads(body) if body.startswith("{") else dict(parse_qsl(body or request.query))
        reply = answer(URL, request.path, fields, self.headers.get("authorization", "").removeprefix("Bearer "))
        self.send_response(200)
        self.send_header("content-type", "text/html" if isinstance(reply, str) else "application/json")
        self.end_headers()
        self.wfile.write((reply if isinstance(reply, str) else json.dumps(reply)).encode())

    do_GET = do_POST

    def log_message(self, *_: Any) -> None:
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
# Another host name than the tool's, so that the browser treats its frame as a third party.
URL = f"http://localhost:{server.server_port}"
print(URL, flush=True)
server.serve_forever()
