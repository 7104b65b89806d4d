package dev.pcg.teavm.runtime;

/** With one thread, the lock is always free. */
public final class WebReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
