package dev.pcg.gl.render;

import static org.lwjgl.opengl.GL43C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL43C.glActiveTexture;
import static org.lwjgl.opengl.GL43C.glBindTexture;

import dev.pcg.gl.Shader;

/** The texture units. A shader's sampler gets the one with its name. */
public enum Sampler {
    SOURCE("source"),
    SECOND("second"),
    DEPTHS("depths"),
    ALBEDOS("albedos"),
    SLOPES("slopes"),
    EMISSIONS("emissions"),
    EXPLORED("explored"),
    LIGHTS("lights"),
    LIGHT_LISTS("lightLists"),
    RECORDS("records"),
    PARTICLES("particles"),
    SPRITES("sprites"),
    SHADOWS("shadows"),
    LAMP_SHADOWS("lampShadows"),
    NOISE("noiseMap"),
    PUFFS("puffs");

    private final String uniform;

    Sampler(String uniform) {
        this.uniform = uniform;
    }

    public static Shader connect(Shader shader) {
        for (Sampler sampler : values()) {
            shader.sampleFrom(sampler.uniform, sampler.ordinal());
        }
        return shader;
    }

    public void bind(int target, int texture) {
        glActiveTexture(GL_TEXTURE0 + ordinal());
        glBindTexture(target, texture);
    }
}
