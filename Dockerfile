FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/wordbot \
    && /opt/wordbot/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/wordbot /opt/wordbot
RUN useradd --uid 10001 --no-create-home --home-dir /data wordbot \
    && install -d -m 700 -o wordbot -g wordbot /data
# An upgrade writes a temporary file nearly as large as the database, and /tmp may be in memory.
ENV PATH=/opt/wordbot/bin:$PATH WORDBOT_DATABASE=/data/wordbot.db SQLITE_TMPDIR=/data
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["wordbot"]
CMD ["run"]
