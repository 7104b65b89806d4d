package dev.pcg.game.engine.audio;

import static org.lwjgl.openal.AL10.alDisable;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcMakeContextCurrent;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.openal.SOFTSystemEventProc;
import org.lwjgl.openal.SOFTSystemEvents;
import org.lwjgl.openal.SOFTXHoldOnDisconnect;

/** An open OpenAL device, which follows the system's choice as headphones come and go. */
public final class Speakers implements AutoCloseable {
    /** Each try that fails doubles the wait, as a driver may stall or print at every one. */
    private static final double FIRST_RETRY_SECONDS = 0.5;

    private static final double LONGEST_RETRY_SECONDS = 16;

    private final long device;
    private final long context;
    private final ALCCapabilities capabilities;
    /** Set on a thread of OpenAL's. */
    private final AtomicBoolean usualDeviceChanged = new AtomicBoolean();

    private @Nullable SOFTSystemEventProc onSystemEvent;
    private double retrySeconds = FIRST_RETRY_SECONDS;
    private double secondsToRetry;

    private Speakers(long device, long context) {
        this.device = device;
        this.context = context;
        alcMakeContextCurrent(context);
        capabilities = ALC.createCapabilities(device);
        if (AL.createCapabilities(capabilities).AL_SOFTX_hold_on_disconnect) {
            // Otherwise losing the device stops the music for good.
            alDisable(SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
        }
    }

    /** Empty if there is no sound device, or OpenAL cannot be loaded. */
    public static Optional<Speakers> open() {
        try {
            Optional<Speakers> speakers = on(alcOpenDevice((CharSequence) null), 0);
            speakers.ifPresent(Speakers::watchUsualDevice);
            return speakers;
        } catch (UnsatisfiedLinkError | ExceptionInInitializerError missing) {
            return Optional.empty();
        }
    }

    /** Speakers that make no sound, but give their mix to {@link #capture}. */
    static Optional<Speakers> loopback() {
        return on(
                alcLoopbackOpenDeviceSOFT((CharSequence) null),
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                ALC_FREQUENCY,
                Wave.RATE,
                0);
    }

    /** OpenAL never reconnects a device by itself. */
    boolean isConnected() {
        return !capabilities.ALC_EXT_disconnect || alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != 0;
    }

    /** Moves the sound to the system's usual device, if that has changed or this one is gone. Call it once a frame. */
    void follow(double seconds) {
        secondsToRetry -= seconds;
        boolean isDue = usualDeviceChanged.getAndSet(false) || (secondsToRetry <= 0 && !isConnected());
        if (isDue && capabilities.ALC_SOFT_reopen_device) {
            boolean moved = SOFTReopenDevice.alcReopenDeviceSOFT(device, (CharSequence) null, new int[] {0});
            retrySeconds = moved ? FIRST_RETRY_SECONDS : Math.min(LONGEST_RETRY_SECONDS, 2 * retrySeconds);
            secondsToRetry = retrySeconds;
        }
    }

    /** The next stretch of a loopback's mix, left and right in turn. */
    float[] capture(double seconds) {
        float[] mix = new float[2 * (int) (seconds * Wave.RATE)];
        alcRenderSamplesSOFT(device, mix, mix.length / 2);
        return mix;
    }

    /** Frees every source and buffer too. */
    @Override
    public void close() {
        if (onSystemEvent != null) {
            SOFTSystemEvents.nalcEventCallbackSOFT(0, 0);
            onSystemEvent.free();
        }
        alcMakeContextCurrent(0);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    private void watchUsualDevice() {
        if (capabilities.ALC_SOFT_system_events) {
            // The callback may not call OpenAL, so it only leaves a mark.
            onSystemEvent = SOFTSystemEventProc.create((event, kind, source, length, message, user) -> {
                if (kind == SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT) {
                    usualDeviceChanged.set(true);
                }
            });
            SOFTSystemEvents.alcEventCallbackSOFT(onSystemEvent, 0);
            SOFTSystemEvents.alcEventControlSOFT(
                    new int[] {SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
    }

    private static Optional<Speakers> on(long device, int... attributes) {
        long context = device == 0 ? 0 : alcCreateContext(device, attributes);
        if (context == 0 && device != 0) {
            alcCloseDevice(device);
        }
        return context == 0 ? Optional.empty() : Optional.of(new Speakers(device, context));
    }
}
