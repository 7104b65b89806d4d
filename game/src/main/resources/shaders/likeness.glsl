// How far two samples of fog should be mixed: not across the outline of anything solid.
float likeness(float depth, float other) {
    return 1.0 / (1.0 + 400.0 * abs(depth - other) / min(depth, other));
}
