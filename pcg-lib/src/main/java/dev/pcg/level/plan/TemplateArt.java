package dev.pcg.level.plan;

/** The tile and object layers of a template that was drawn in Tiled. */
public record TemplateArt() {
    public static final TemplateArt NONE = new TemplateArt();
}
