package dev.pcg.level.plan;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.LinkKind;
import dev.pcg.param.NumberType;

/**
 * The character of a generated plan.
 *
 * @param branching from 0, for one long way, to 1, for many short dead ends
 * @param secrets the share of loops, and of dead ends with treasure, that a secret door hides
 * @param oneWays the share of the other loops that a one-way door or a shortcut closes
 * @param ordinary the kind of every other link that has no lock: {@link LinkKind#DOOR} or {@link LinkKind#OPEN}
 */
public record PlanStyle(double branching, double secrets, double oneWays, LinkKind ordinary) {
    public static final PlanStyle USUAL = new PlanStyle(0.5, 0.2, 0.55, LinkKind.DOOR);

    public PlanStyle {
        branching = NumberType.FRACTION.check(branching);
        secrets = NumberType.FRACTION.check(secrets);
        oneWays = NumberType.FRACTION.check(oneWays);
        if (ordinary != LinkKind.DOOR && ordinary != LinkKind.OPEN) {
            throw new BadInputException("an ordinary link is a door or open, not " + Names.of(ordinary));
        }
    }

    public PlanStyle withBranching(double other) {
        return new PlanStyle(other, secrets, oneWays, ordinary);
    }

    public PlanStyle withSecrets(double share) {
        return new PlanStyle(branching, share, oneWays, ordinary);
    }

    public PlanStyle withOneWays(double share) {
        return new PlanStyle(branching, secrets, share, ordinary);
    }

    public PlanStyle withOrdinary(LinkKind kind) {
        return new PlanStyle(branching, secrets, oneWays, kind);
    }
}
