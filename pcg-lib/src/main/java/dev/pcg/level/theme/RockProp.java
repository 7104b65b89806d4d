package dev.pcg.level.theme;

import dev.pcg.param.ChoiceType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.schema.DeclaredFields;

/** A kind of prop that a theme strews over the rock of caves: an entry of {@code scatter} or {@code lamps}. */
public final class RockProp {
    static final DeclaredFields<RockProp> FIELDS = new DeclaredFields<>();

    public static final Param<RockProp, Prop> PROP =
            FIELDS.add("prop", ChoiceType.of(Prop.class), Prop.BOULDER, "Which prop");
    public static final Param<RockProp, RockFace> ON =
            FIELDS.add("on", ChoiceType.of(RockFace.class), RockFace.FLOOR, "Where it belongs");
    public static final Param<RockProp, Double> SIZE =
            FIELDS.add("size", new NumberType(0.1, 4), 1.0, "Its usual scale; each is from about half to twice that");
    public static final Param<RockProp, Double> DENSITY = FIELDS.add(
            "density", new NumberType(0, 50), 2.0, "About how many there are on 100 square metres; lamps ignore it");
    public static final Param<RockProp, Double> CLUMPING =
            FIELDS.add("clumping", NumberType.FRACTION, 0.6, "From evenly spread, at 0, to tight patches");

    private RockProp() {}
}
