# From the top of the checkout: docker build -f docs/deploy/Dockerfile -t hanpan .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE .ci/constraints.txt ./
COPY core core
COPY telegram_bot telegram_bot
COPY templates templates
COPY viewer viewer
RUN python -m venv /opt/hanpan \
    && /opt/hanpan/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/hanpan /opt/hanpan
RUN useradd --system --uid 999 hanpan && install -d -o hanpan -m 700 /var/lib/hanpan
USER hanpan
WORKDIR /var/lib/hanpan
ENV PATH=/opt/hanpan/bin:$PATH XDG_DATA_HOME=/var/lib HANPAN_HOST=0.0.0.0
VOLUME /var/lib/hanpan
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8000/health').raise_for_status()"]
ENTRYPOINT ["hanpan"]
CMD ["run"]
