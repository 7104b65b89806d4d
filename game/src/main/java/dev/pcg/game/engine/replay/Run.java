package dev.pcg.game.engine.replay;

import dev.pcg.Listener;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;

/** A simulation with its pilot, and whoever watches its commands. */
public final class Run implements Feed {
    /** Sees each tick once it is done. */
    public interface Observer {
        Observer NONE = (simulation, command) -> {};

        void saw(Simulation simulation, Command command);

        default Observer andThen(Observer next) {
            return (simulation, command) -> {
                saw(simulation, command);
                next.saw(simulation, command);
            };
        }
    }

    private final Simulation simulation;
    private final Pilot pilot;
    private final Observer observer;
    private final Command command = new Command();

    public Run(Simulation simulation, Pilot pilot, Observer observer) {
        this.simulation = simulation;
        this.pilot = pilot;
        this.observer = observer;
    }

    public Simulation simulation() {
        return simulation;
    }

    @Override
    public boolean needsLoading() {
        return simulation.needsLoading();
    }

    @Override
    public void load(Listener listener) {
        simulation.load(listener);
    }

    @Override
    public Stage stage() {
        return simulation.stage();
    }

    @Override
    public boolean isOver() {
        return simulation.isOver();
    }

    @Override
    public void step() {
        simulation.load(Listener.NONE);
        pilot.steer(command.clear());
        simulation.step(command);
        observer.saw(simulation, command);
    }

    @Override
    public void show(Snapshot snapshot) {
        simulation.show(snapshot);
    }
}
