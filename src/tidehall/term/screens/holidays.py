"""Seeing, taking and ending holidays."""

from datetime import date, timedelta

from tidehall.house.clocks import holidays, timeouts
from tidehall.house.clocks.holidays import Holiday, Plan
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, GOLD, KEY, Text
from tidehall.term.screens import typed_days
from tidehall.term.screens.typed_days import written

_LONGEST_ANSWER = 30
_DAYS = range(1, 367)


async def read(call: Call) -> Plan:
    return await call.house.read(holidays.plan, call.account.id)


def offered(call: Call, plan: Plan) -> bool:
    return bool(call.house.settings.holiday_days or plan.holidays)


def news(plan: Plan) -> str:
    """Empty unless today is a holiday. One that follows on without a gap counts as the same."""
    back = plan.today
    for each in plan.holidays:
        if each.first <= back:
            back = each.last + timedelta(1)
    last = written(back - timedelta(1))
    return _("on holiday until {day}", day=last) if back > plan.today else ""


def days_left(plan: Plan) -> str:
    return ngettext("{n} day left this year", "{n} days left this year", plan.days_left)


async def show(call: Call) -> None:
    while True:
        plan = await read(call)
        keys = {"T": _("Take a holiday")} | ({"E": _("End one")} if _endable(plan) else {})
        key = await call.console.page(_("Holidays"), _lines(call, plan), keys)
        if not key:
            return
        with call.showing_refusals():
            # The page may have been open since yesterday, or changed in the browser.
            await (_take if key == "t" else _end)(call, await read(call))


def _lines(call: Call, plan: Plan) -> list[Text]:
    patience = f"{call.house.settings.absence_days:g}"
    listed: list[Text] = [
        [(f"{number:2}", KEY), (f"  {_span(each.first, each.last)}", style)]
        for number, each in enumerate(plan.holidays, 1)
        for style in [GOLD if each.first <= plan.today else BOLD]
    ]
    return [
        _("A daily game waits {days} days for you, and holidays do not count.", days=patience),
        ngettext(
            "You have {n} day left this year.", "You have {n} days left this year.", plan.days_left
        ),
        "",
        *(listed or [_("You have no holiday planned.")]),
    ]


def _span(first: date, last: date) -> str:
    if first == last:
        return written(first)
    return _("{first} to {last}", first=written(first), last=written(last))


def _endable(plan: Plan) -> list[Holiday]:
    return [each for each in plan.holidays if each.last > plan.today]


async def _take(call: Call, plan: Plan) -> None:
    today = plan.today
    first = await _ask(call, _("How many days from today, or the first day"), today, today)
    if first is None:
        return
    last: date | int | None = first
    if isinstance(first, date):
        await call.house.read(holidays.check, call.account.id, first, first)
        last = await _ask(call, _("How many days, or the last day"), today, first)
    if last is None:
        return
    begins = first if isinstance(first, date) else today
    ends = last if isinstance(last, date) else begins + timedelta(last - 1)
    await call.house.read(holidays.check, call.account.id, begins, ends)
    days = (ends - begins).days + 1
    question = ngettext("Take {n} day?", "Take {n} days?", days)
    if await call.console.confirm(question, note=f"{_span(begins, ends)}.", harmless=True):
        await call.act(timeouts.declare_holiday, begins, ends)
        call.console.say_briefly(_("Your holiday is saved."))


async def _ask(call: Call, prompt: str, today: date, earliest: date) -> date | int | None:
    """A day, or a number of days."""
    note = _("For example: 7, tomorrow, Friday, 24 Dec, 12/24 or 24.12.")
    while typed := (
        await call.console.ask(prompt, limit=_LONGEST_ANSWER, kind="code", note=note) or ""
    ).strip():
        if typed.isdecimal() and int(typed) in _DAYS:
            return int(typed)
        if day := typed_days.meant_by(typed, today, earliest):
            return day
        call.console.say_briefly(_("That is neither a day nor a number of days."))
    return None


async def _end(call: Call, plan: Plan) -> None:
    endable = _endable(plan)
    if not endable:
        return
    chosen = endable[0]
    if len(endable) > 1:
        # Only the first can be on its last day.
        numbers = range(len(plan.holidays) - len(endable) + 1, len(plan.holidays) + 1)
        if not (number := await call.console.number(_("Which holiday"), numbers)):
            return
        chosen = plan.holidays[number - 1]
    question = _("Withdraw it?") if chosen.first > plan.today else _("End it today?")
    if await call.console.confirm(question, note=f"{_span(chosen.first, chosen.last)}."):
        await call.act(timeouts.cancel_holiday, chosen.id)
