"""`tidehall serve`: a public house."""

from collections.abc import Callable
from typing import Any

import click

from tidehall.cli import options
from tidehall.cli.options import setting
from tidehall.errors import Refusal
from tidehall.house.settings import Settings
from tidehall.store.place import Place


def _checked_name(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    from tidehall.house.club import settings

    return _checked(settings.clean_name, text)


def _checked_welcome(
    context: click.Context, option: click.Parameter, text: str | None
) -> str | None:
    from tidehall.house.club import settings

    return _checked(settings.clean_welcome, text)


def _checked(clean: Callable[[str], str], text: str | None) -> str | None:
    try:
        return None if text is None else clean(text)
    except Refusal as refusal:
        raise click.BadParameter(str(refusal)) from None


@click.command()
@setting("host", "ADDRESS", "Where to listen; 0.0.0.0 is every network.", default="127.0.0.1")
@options.port
@setting("ssh-port", "N", "Also offer the text screen by SSH.", type=click.IntRange(0, 65535))
@setting("telnet-port", "N", "Also offer it by telnet, unencrypted.", type=click.IntRange(0, 65535))
@setting(
    "rlogin-port",
    "N",
    "Let registered BBSes send callers by RLogin.",
    type=click.IntRange(0, 65535),
)
@setting(
    "rlogin-host", "ADDRESS", "Where that port listens, whatever --host is.", default="127.0.0.1"
)
@setting("public-url", "URL", "The address that people use, if a proxy or a name is in front.")
@setting(
    "trusted-proxies", "LIST", "Whose X-Forwarded-For is believed; with a public URL, loopback."
)
@setting(
    "sign-up",
    "open|invite",
    "Who may sign up. Without it the owners decide, and at first anyone may.",
    type=click.Choice(["open", "invite"], case_sensitive=False),
)
@setting("house-name", "TEXT", "In place of the owners' choice.", callback=_checked_name)
@setting("welcome", "TEXT", "In place of the owners' welcome text.", callback=_checked_welcome)
@setting("smtp-url", "URL", "For e-mail notices: smtp://USER:PASSWORD@HOST:587, or smtps://.")
@setting("mail-from", "ADDRESS", "The sender of those notices.")
@setting("push-service", "ORIGIN", "A push service to allow besides the browsers'.", multiple=True)
@setting(
    "nightly-backup", "on|off", "Into the data folder, keeping seven.", type=bool, default="on"
)
@setting("metrics-port", "N", "Offer Prometheus metrics here.", type=click.IntRange(0, 65535))
@setting("metrics-host", "ADDRESS", "Where that port listens.", default="127.0.0.1")
@options.log_level
@options.place
@options.public_settings
def serve(
    host: str,
    port: int,
    ssh_port: int | None,
    telnet_port: int | None,
    rlogin_port: int | None,
    rlogin_host: str,
    public_url: str | None,
    trusted_proxies: str | None,
    smtp_url: str | None,
    mail_from: str | None,
    push_service: tuple[str, ...],
    nightly_backup: bool,
    metrics_port: int | None,
    metrics_host: str,
    log_level: str,
    place: Place,
    **settings: Any,
) -> None:
    """Open a public house, with accounts, daily tables and games online."""
    from tidehall.cli import houses, logs
    from tidehall.web.site import PublicSettings

    services = (*PublicSettings.push_services, *(origin.rstrip("/") for origin in push_service))
    public = PublicSettings(
        public_url, trusted_proxies, smtp_url, mail_from, services, nightly_backup
    )
    metrics_at = None if metrics_port is None else (metrics_host, metrics_port)
    rlogin_at = None if rlogin_port is None else (rlogin_host, rlogin_port)
    logs.start(log_level)
    houses.run_public(
        place,
        host,
        (port, ssh_port, telnet_port),
        Settings(**settings),
        public,
        metrics_at,
        rlogin_at,
    )
