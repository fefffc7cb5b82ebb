FROM node:22-bookworm-slim AS courtroom
WORKDIR /source/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN npm ci
COPY frontend ./
RUN npm run build

FROM python:3.11-slim-bookworm AS package
RUN python -m venv /opt/verdict
WORKDIR /source
COPY pyproject.toml constraints.txt hatch_build.py README.md LICENSE ./
COPY backend backend
COPY --from=courtroom /source/backend/verdict_court/api/static backend/verdict_court/api/static
RUN /opt/verdict/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.11-slim-bookworm
# The embedded model's engine links to OpenMP.
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home verdict && install -d -o verdict -g verdict -m 700 /data /cache
COPY --from=package /opt/verdict /opt/verdict
ENV PATH=/opt/verdict/bin:$PATH VERDICT_DATA_DIR=/data XDG_CACHE_HOME=/cache
USER 10001
WORKDIR /home/verdict
VOLUME ["/data", "/cache"]
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["verdict"]
# Docker logs a terminal's output too, so no sign-in link is printed. The key is in /data/operator.key.
CMD ["serve", "--host", "0.0.0.0", "--no-link"]
