package dev.pcg.game.engine.render.gpu;

/** How much work a frame may take. */
public enum Quality {
    /** Whichever of the others keeps up the frame rate; see {@link QualityGovernor}. */
    AUTO(0, 0, false, 0, 0, 0),
    LOW(288, 3, false, 0.35f, 4, 2_000),
    MEDIUM(720, 4, true, 0.7f, 12, 12_000),
    HIGH(2160, 5, true, 1, 24, 40_000);

    /** The scene is drawn no taller than this, and stretched. */
    public final int mostRows;

    public final int bloomLevels;
    public final boolean smoothsEdges;
    public final float particleShare;
    /** The most for each ray through the fog round a black hole. */
    public final int fogSteps;

    public final int discParticles;

    Quality(int mostRows, int bloomLevels, boolean smoothsEdges, float particleShare, int fogSteps, int discParticles) {
        this.fogSteps = fogSteps;
        this.discParticles = discParticles;
        this.mostRows = mostRows;
        this.bloomLevels = bloomLevels;
        this.smoothsEdges = smoothsEdges;
        this.particleShare = particleShare;
    }
}
