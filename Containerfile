FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/tidehall \
    && /opt/tidehall/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgresql]'

FROM python:3.13-slim
COPY --from=build /opt/tidehall /opt/tidehall
RUN useradd --system --uid 8433 tidehall && install -d -o tidehall -m 700 /data
USER 8433
ENV PATH=/opt/tidehall/bin:$PATH TIDEHALL_DATA=/data TIDEHALL_HOST=0.0.0.0
VOLUME /data
EXPOSE 8433
ENTRYPOINT ["tidehall"]
CMD ["serve"]
