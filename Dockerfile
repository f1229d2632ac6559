FROM python:3.11-slim-bookworm AS build
# For photos and speech: --build-arg EXTRAS=ocr,voice
ARG EXTRAS=""
WORKDIR /source
COPY . .
RUN python -m venv /opt/fenfu \
    && /opt/fenfu/bin/pip install --no-cache-dir --constraint constraints.txt ".${EXTRAS:+[$EXTRAS]}"

FROM python:3.11-slim-bookworm
ARG EXTRAS=""
# OpenCV, which the ocr extra brings, links against these.
RUN if [ -n "$EXTRAS" ]; then \
        apt-get update && apt-get install -y --no-install-recommends libgl1 libglib2.0-0 && rm -r /var/lib/apt/lists/*; \
    fi \
    && useradd --create-home --uid 1000 fenfu \
    && install -d -o fenfu -g fenfu /workspace /home/fenfu/.cache
COPY --from=build /opt/fenfu /opt/fenfu
ENV PATH=/opt/fenfu/bin:$PATH FENFU_WORKSPACE=/workspace FENFU_LOG_FORMAT=json
USER fenfu
WORKDIR /workspace
EXPOSE 8000
ENTRYPOINT ["fenfu"]
CMD ["serve", "--host", "0.0.0.0"]
