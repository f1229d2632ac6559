"""Speech from a synthesiser, in the formats that chat apps send."""

import ctypes
import io
import subprocess
import wave

import av
import numpy

from tests import services

# espeak-ng's plain Mandarin voice reads the tones out as English digits.
VOICES = {"zh": "cmn-latn-pinyin", "en": "en-us"}
AMR_FRAME_BYTES, AMR_12K = 320, 7


def wav(text, language):
    speak = [services.program("espeak-ng"), "-v", VOICES[language], "-s", "140", "--stdout", text]
    return subprocess.run(speak, capture_output=True, check=True).stdout


def hiss(seconds, loudness):
    content, samples = io.BytesIO(), numpy.random.default_rng(1).normal(0, loudness * 32767, seconds * 8000)
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())
    return content.getvalue()


def amr(recording):
    """With a pause at each end, which becomes DTX frames. The FFmpeg in av cannot encode AMR."""
    with av.open(io.BytesIO(recording)) as source:
        resampler = av.AudioResampler("s16", "mono", 8000)
        spoken = b"".join(
            part.to_ndarray().tobytes() for frame in source.decode() for part in resampler.resample(frame)
        )
    codec, samples = ctypes.CDLL(services.amr_encoder()), bytes(16000) + spoken + bytes(16000)
    codec.Encoder_Interface_init.restype = ctypes.c_void_p
    state, packet, content = (
        ctypes.c_void_p(codec.Encoder_Interface_init(1)),
        ctypes.create_string_buffer(64),
        b"#!AMR\n",
    )
    for start in range(0, len(samples) - AMR_FRAME_BYTES, AMR_FRAME_BYTES):
        frame = ctypes.create_string_buffer(samples[start : start + AMR_FRAME_BYTES])
        size = codec.Encoder_Interface_Encode(state, AMR_12K, frame, packet, 0)
        content += packet.raw[:size]
    codec.Encoder_Interface_exit(state)
    return content


def encoded(recording, container="ipod", codec="aac", rate=44100):
    content = io.BytesIO()
    with av.open(io.BytesIO(recording)) as source, av.open(content, "w", container) as target:
        stream = target.add_stream(codec, rate, layout="stereo")
        for frame in source.decode(audio=0):
            target.mux(stream.encode(frame))
        target.mux(stream.encode(None))
    return content.getvalue()


FORMATS = {
    "wav": lambda recording: recording,
    "m4a": encoded,
    "webm": lambda recording: encoded(recording, "webm", "libopus", 48000),
    "amr": amr,
}
