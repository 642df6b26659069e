"""The secrets of the day's CONFLUX, once someone has begun it."""

import json


def stored_deal(served):
    ((deal,),) = served.sql("SELECT deal FROM daily_deals")
    return json.loads(deal)


def pair(deal, card):
    return [square for square, each in enumerate(deal["cards"], 1) if each == card]
