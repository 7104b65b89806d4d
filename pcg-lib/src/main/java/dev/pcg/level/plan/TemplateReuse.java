package dev.pcg.level.plan;

/** Whether several rooms of one level may take the same template. */
public enum TemplateReuse {
    ANYWHERE,
    /** Not if a link joins them. */
    APART,
    NEVER
}
