package dev.pcg.internal;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A hash while it is taken. TeaVM has no {@link MessageDigest}, so its plugin replaces {@link #start}. */
public interface Sha256 {
    /** Takes all that remains. */
    void update(ByteBuffer bytes);

    byte[] digest();

    static Sha256 start() {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException("every Java platform has SHA-256", required);
        }
        return new Sha256() {
            @Override
            public void update(ByteBuffer bytes) {
                digest.update(bytes);
            }

            @Override
            public byte[] digest() {
                return digest.digest();
            }
        };
    }
}
