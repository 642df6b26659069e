"""Figures for Prometheus, on a port of their own so that no proxy hands them to visitors."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import prometheus_client as prometheus
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from tidehall.errors import Refusal
from tidehall.house.bots.turns import RunningTurns
from tidehall.house.house import House

_METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE")
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Collector):
    def __init__(self, house: House, streams: Counter[str]) -> None:
        self._house = house
        self._streams = streams
        self._registry = registry = prometheus.CollectorRegistry()
        self._requests = prometheus.Counter(
            "tidehall_requests",
            "Requests answered",
            ["method", "route", "status"],
            registry=registry,
        )
        self._seconds = prometheus.Histogram(
            "tidehall_request_seconds",
            "Until a reply begins",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        prometheus.ProcessCollector(registry=registry)
        registry.register(self)

    def request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method if method in _METHODS else "other", route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        house = self._house
        yield CounterMetricFamily("tidehall_moves", "Moves committed", house.metrics["move"])
        yield CounterMetricFamily("tidehall_games_finished", "Games ended", house.metrics["finish"])
        yield GaugeMetricFamily("tidehall_streams", "Open event streams", self._streams.total())
        yield GaugeMetricFamily(
            "tidehall_bots_thinking", "Bots at their turn", len(house.parts[RunningTurns])
        )

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[int]:
        """Gives the port."""
        try:
            server, _ = prometheus.start_http_server(port, host, self._registry)
        except OSError as error:
            raise Refusal(
                "cannot_listen",
                "--metrics-port: cannot listen on {host}, port {port}: {cause}",
                host=host,
                port=port,
                cause=error.strerror,
            ) from None
        with server:
            try:
                yield server.server_port
            finally:
                server.shutdown()
