FROM python:3.11-slim-bookworm

# Redis is for running alone. With MAZZO_REDIS_URL set, none is started.
RUN apt-get update \
 && apt-get install -y --no-install-recommends redis-server \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --uid 10001 mazzo \
 && install -d -o mazzo -m 700 /data

COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.lock /src && rm -rf /src

# A number, which Kubernetes needs to see that it is not root.
USER 10001
ENV MAZZO_HOST=0.0.0.0 MAZZO_PORT=8000 MAZZO_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD python -c "import os, urllib.request as r; \
r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/readyz' % os.environ['MAZZO_PORT'])"
ENTRYPOINT ["mazzo"]
CMD ["serve"]
