"""Alerts, and subscribing to notices by e-mail and push."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Query, Request
from pydantic import Field

from tidehall.errors import Refusal
from tidehall.house.notices import alerts, channels, endings
from tidehall.web.api.dependencies import Address, Caller, CallersCredential, TheHouse, TheSite
from tidehall.web.api.routers import router_for
from tidehall.web.api.schemas import Body
from tidehall.web.site import catalogue_of

router = router_for("notices")

_MAX_ENDPOINT = 2000
_ENDPOINT = "^[!-~]+$"


class MailAddress(Body):
    address: Annotated[str, Field(max_length=254)]


class PushKeys(Body):
    p256dh: Annotated[str, Field(max_length=100)]
    auth: Annotated[str, Field(max_length=40)]


class Subscription(Body):
    endpoint: Annotated[str, Field(max_length=_MAX_ENDPOINT)]
    keys: PushKeys
    replaces: Annotated[str | None, Field(max_length=_MAX_ENDPOINT, pattern=_ENDPOINT)] = None


@dataclass(frozen=True)
class Alerts:
    alerts: list[alerts.Alert]


@router.get("/me/alerts")
async def list_alerts(house: TheHouse, caller: Caller) -> Alerts:
    """The caller's live games, challenges and rematches to answer, and unseen ends and refusals."""
    return Alerts(await house.read(alerts.of_account, caller.id))


@router.delete("/me/alerts/{id}", status_code=204)
async def mark_ending_seen(house: TheHouse, caller: Caller, id: str) -> None:
    """Say that the caller has seen how the game with this id ended, or that it was declined."""
    await house.write(endings.mark_seen, caller, id)


@router.get("/me/notices")
async def show_notices(house: TheHouse, caller: Caller) -> channels.Channels:
    return await house.read(channels.of_account, caller)


@router.put("/me/mail", status_code=204)
async def ask_for_mail(
    request: Request, site: TheSite, caller: Caller, visitor: Address, body: MailAddress
) -> None:
    """Sends the address a link, or the same link again. Notices follow once it is confirmed."""
    if not (site.delivery and site.delivery.mail):
        raise Refusal("not_offered", "this server sends no e-mail")
    language = catalogue_of(request).language
    await site.house.write(channels.ask_for_mail, caller, body.address, language, visitor)


@router.delete("/me/mail", status_code=204)
async def stop_mail(house: TheHouse, caller: Caller) -> None:
    await house.write(channels.stop_mail, caller)


@router.post("/mail/confirm/{secret}", status_code=204)
async def confirm_mail(house: TheHouse, secret: str) -> None:
    await house.write(channels.confirm_mail, secret)


@router.post("/mail/unsubscribe/{secret}", status_code=204)
async def unsubscribe(house: TheHouse, secret: str) -> None:
    """Succeeds only if the account's notices go to no e-mail address afterwards."""
    await house.write(channels.unsubscribe, secret)


@router.put("/me/push", status_code=204)
async def subscribe(
    request: Request, site: TheSite, caller: CallersCredential, body: Subscription
) -> None:
    """Takes what a browser's `PushSubscription.toJSON()` gives, and the endpoint it `replaces`."""
    if not site.delivery:
        raise Refusal("not_offered", "only a public house sends notices")
    keys, language = body.keys.model_dump(), catalogue_of(request).language
    site.delivery.push.check(body.endpoint, keys)
    if old := body.replaces:
        await site.house.write(channels.replace_browser, caller, old, body.endpoint, keys, language)
    else:
        await site.house.write(channels.add_browser, caller, body.endpoint, keys, language)


@router.delete("/me/push", status_code=204)
async def stop_push(
    house: TheHouse,
    caller: Caller,
    endpoint: Annotated[str, Query(max_length=_MAX_ENDPOINT, pattern=_ENDPOINT)],
) -> None:
    await house.write(channels.remove_browser, caller, endpoint)
