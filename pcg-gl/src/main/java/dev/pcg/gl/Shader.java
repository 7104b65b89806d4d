package dev.pcg.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL43C.GL_ACTIVE_ATTRIBUTES;
import static org.lwjgl.opengl.GL43C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL43C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL43C.GL_FALSE;
import static org.lwjgl.opengl.GL43C.GL_FLOAT;
import static org.lwjgl.opengl.GL43C.GL_FLOAT_MAT4;
import static org.lwjgl.opengl.GL43C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL43C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL43C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL43C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL43C.GL_INT;
import static org.lwjgl.opengl.GL43C.GL_INTERLEAVED_ATTRIBS;
import static org.lwjgl.opengl.GL43C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL43C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL43C.glAttachShader;
import static org.lwjgl.opengl.GL43C.glCompileShader;
import static org.lwjgl.opengl.GL43C.glCreateProgram;
import static org.lwjgl.opengl.GL43C.glCreateShader;
import static org.lwjgl.opengl.GL43C.glDeleteProgram;
import static org.lwjgl.opengl.GL43C.glDeleteShader;
import static org.lwjgl.opengl.GL43C.glGetActiveAttrib;
import static org.lwjgl.opengl.GL43C.glGetActiveUniform;
import static org.lwjgl.opengl.GL43C.glGetAttribLocation;
import static org.lwjgl.opengl.GL43C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL43C.glGetProgrami;
import static org.lwjgl.opengl.GL43C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL43C.glGetShaderi;
import static org.lwjgl.opengl.GL43C.glGetUniformLocation;
import static org.lwjgl.opengl.GL43C.glLinkProgram;
import static org.lwjgl.opengl.GL43C.glShaderSource;
import static org.lwjgl.opengl.GL43C.glTransformFeedbackVaryings;
import static org.lwjgl.opengl.GL43C.glUniform1f;
import static org.lwjgl.opengl.GL43C.glUniform1i;
import static org.lwjgl.opengl.GL43C.glUniform3f;
import static org.lwjgl.opengl.GL43C.glUniform4f;
import static org.lwjgl.opengl.GL43C.glUniform4fv;
import static org.lwjgl.opengl.GL43C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL43C.glUseProgram;

import dev.pcg.data.Names;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.lwjgl.BufferUtils;

/** A linked program. Asking for a uniform that it lacks, or by the wrong type, fails at once. */
public final class Shader {
    /** An attribute or uniform. */
    record Variable(int location, int type) {}

    private final String name;
    private final int program = glCreateProgram();
    private final Map<String, Variable> attributes = new TreeMap<>();
    private final Map<String, Variable> uniforms = new TreeMap<>();

    Shader(String name, String vertex, String fragment) {
        this(name, Map.of(GL_VERTEX_SHADER, vertex, GL_FRAGMENT_SHADER, fragment));
    }

    /** Takes each stage's source, and any outputs to capture by transform feedback. */
    Shader(String name, Map<Integer, String> stages, String... captured) {
        this.name = name;
        stages.forEach(this::compile);
        if (captured.length > 0) {
            glTransformFeedbackVaryings(program, captured, GL_INTERLEAVED_ATTRIBS);
        }
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException("the shader " + name + " does not link: " + glGetProgramInfoLog(program));
        }
        IntBuffer size = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        for (int i = 0; i < glGetProgrami(program, GL_ACTIVE_ATTRIBUTES); i++) {
            String attribute = glGetActiveAttrib(program, i, size, type);
            if (!attribute.startsWith("gl_")) {
                attributes.put(attribute, new Variable(glGetAttribLocation(program, attribute), type.get(0)));
            }
        }
        for (int i = 0; i < glGetProgrami(program, GL_ACTIVE_UNIFORMS); i++) {
            String uniform = glGetActiveUniform(program, i, size, type);
            uniforms.put(uniform, new Variable(glGetUniformLocation(program, uniform), type.get(0)));
        }
    }

    public Consumer<Matrix4fc> matrix(String uniform) {
        return uniform(uniform, GL_FLOAT_MAT4, (value, at) -> glUniformMatrix4fv(at, false, value.get(new float[16])));
    }

    public Consumer<Vector4fc> vector4(String uniform) {
        return uniform(
                uniform, GL_FLOAT_VEC4, (value, at) -> glUniform4f(at, value.x(), value.y(), value.z(), value.w()));
    }

    public Consumer<Vector3fc> vector3(String uniform) {
        return uniform(uniform, GL_FLOAT_VEC3, (value, at) -> glUniform3f(at, value.x(), value.y(), value.z()));
    }

    public Consumer<Float> number(String uniform) {
        return uniform(uniform, GL_FLOAT, (value, at) -> glUniform1f(at, value));
    }

    public Consumer<Integer> integer(String uniform) {
        return uniform(uniform, GL_INT, (value, at) -> glUniform1i(at, value));
    }

    /** An array of {@code vec4}, set from four numbers each. */
    public Consumer<FloatBuffer> vectors(String uniform) {
        return uniform(uniform + "[0]", GL_FLOAT_VEC4, (value, at) -> glUniform4fv(at, value));
    }

    /** Points a sampler, if it has one of that name, at a texture unit. */
    public void sampleFrom(String sampler, int unit) {
        Variable found = uniforms.get(sampler);
        if (found != null) {
            use();
            glUniform1i(found.location, unit);
        }
    }

    String name() {
        return name;
    }

    Map<String, Variable> attributes() {
        return attributes;
    }

    public void use() {
        glUseProgram(program);
    }

    void delete() {
        glDeleteProgram(program);
    }

    static String typeName(int type) {
        return switch (type) {
            case GL_FLOAT -> "float";
            case GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4 -> "vec" + (type - GL_FLOAT_VEC2 + 2);
            case GL_FLOAT_MAT4 -> "mat4";
            case GL_INT -> "int";
            default -> "type " + type;
        };
    }

    private <T> Consumer<T> uniform(String uniform, int type, ObjIntConsumer<T> setter) {
        Variable found = uniforms.get(uniform);
        if (found == null || found.type != type) {
            throw new IllegalArgumentException("the shader " + name + ": "
                    + (found == null
                            ? Names.unknown("uniform", uniform, uniforms.keySet())
                            : uniform + " has the type " + typeName(found.type) + ", not " + typeName(type)));
        }
        return value -> {
            use();
            setter.accept(value, found.location);
        };
    }

    private void compile(int kind, String source) {
        int stage = glCreateShader(kind);
        glShaderSource(stage, source);
        glCompileShader(stage);
        if (glGetShaderi(stage, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException("the shader " + name + " does not compile: " + glGetShaderInfoLog(stage));
        }
        glAttachShader(program, stage);
        glDeleteShader(stage);
    }
}
