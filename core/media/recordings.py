"""A recording as the samples that a speech model takes."""

import io
from collections.abc import Iterator
from typing import Any

import av
import numpy

from core.media import limits
from core.media.uploads import Upload, unreadable

RATE = 16_000
AMR_FRAME = RATE // 50
# Other containers are playlists, which would have FFmpeg open further files.
CONTAINERS = "wav,mov,mp4,m4a,amr,amrnb,amrwb,mp3,aac,ogg,flac,matroska,webm,aiff"


def samples_of(upload: Upload) -> Any:
    """Mono, between -1 and 1. Decoding stops at the limit, whatever length the header claims."""
    stretches, count = [numpy.zeros(0, numpy.float32)], 0
    try:
        for stretch in _stretches(upload):
            stretches.append(stretch)
            count += len(stretch)
            limits.check("seconds", upload.name, count / RATE, limits.MOST_SECONDS)
    except (av.FFmpegError, ValueError):
        raise unreadable("damaged", upload.name) from None
    return numpy.concatenate(stretches)


def _stretches(upload: Upload) -> Iterator[Any]:
    with av.open(io.BytesIO(upload.content), "r", options={"format_whitelist": CONTAINERS}) as container:
        if not container.streams.audio:
            raise unreadable("kind", upload.name)
        stream, resampler = container.streams.audio[0], av.AudioResampler("flt", "mono", RATE)
        for packet in container.demux(stream):
            try:
                frames = stream.decode(packet)
            except av.FFmpegError:
                if not stream.codec_context.name.startswith("amr"):
                    raise
                # AMR marks pauses with frames (DTX) that FFmpeg's decoder does not implement.
                yield numpy.zeros(AMR_FRAME, numpy.float32)
                continue
            yield from (part.to_ndarray()[0] for frame in frames for part in resampler.resample(frame))
        yield from (part.to_ndarray()[0] for part in resampler.resample(None))
