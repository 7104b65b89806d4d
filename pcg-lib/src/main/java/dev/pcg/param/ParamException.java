package dev.pcg.param;

import dev.pcg.data.BadInputException;

/** Bad input that one parameter is to blame for. */
public final class ParamException extends BadInputException {
    private final String param;
    private final String problem;

    public ParamException(Param<?, ?> param, String problem) {
        super(param.name() + ": " + problem);
        this.param = param.name();
        this.problem = problem;
    }

    /** For a fault that was found deeper down, which stays as the cause. */
    public ParamException(Param<?, ?> param, BadInputException cause) {
        super(param.name() + ": " + cause.getMessage(), cause);
        this.param = param.name();
        this.problem = String.valueOf(cause.getMessage());
    }

    /** The parameter's name. */
    public String param() {
        return param;
    }

    /** The message without the parameter's name. */
    public String problem() {
        return problem;
    }
}
