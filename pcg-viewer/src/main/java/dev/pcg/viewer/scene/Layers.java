package dev.pcg.viewer.scene;

import dev.pcg.viewer.overlay.Layer;
import dev.pcg.viewer.overlay.Overlay;
import dev.pcg.viewer.overlay.Overlays;
import dev.pcg.viewer.work.Worker;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The overlays of the scene on show: which are on, and which of their entries. The choices outlast the scene. */
public final class Layers implements AutoCloseable {
    private final Worker worker;
    private final Consumer<String> onFault;
    private final Map<String, Boolean> turnedOn = new HashMap<>();
    private final Set<String> hidden = new HashSet<>(Overlays.HIDDEN_AT_FIRST);
    private final Map<String, Overlay> made = new HashMap<>();
    /** Of the alternatives, the one that was picked last. */
    private String alternative = "";

    private List<Layer> all = List.of();
    private @Nullable Layer underWay;

    public Layers(Runnable wake, Consumer<String> onFault) {
        worker = new Worker(wake);
        this.onFault = onFault;
    }

    public Worker worker() {
        return worker;
    }

    public void adopt(List<Layer> layers) {
        worker.cancel();
        underWay = null;
        all = layers;
        made.clear();
        layers.forEach(layer -> Optional.ofNullable(layer.ready()).ifPresent(ready -> replace(layer.name(), ready)));
    }

    public List<Layer> all() {
        return all;
    }

    public boolean isOn(Layer layer) {
        return turnedOn.getOrDefault(layer.name(), layer.startsOn());
    }

    public void turn(Layer layer, boolean on) {
        if (on != isOn(layer)) {
            turnedOn.put(layer.name(), on);
        }
    }

    /** Empty while it is off, or still being made. */
    public Optional<Overlay> overlayOf(Layer layer) {
        return Optional.ofNullable(made.get(layer.name())).filter(overlay -> isOn(layer));
    }

    /** Until the next scene. */
    public void replace(String name, Overlay overlay) {
        made.put(name, overlay);
    }

    public boolean shows(Overlay.Entry entry, Overlay overlay) {
        if (overlay.form() != Overlay.Form.ALTERNATIVES) {
            return !hidden.contains(entry.id());
        }
        List<String> ids = overlay.entries().stream().map(Overlay.Entry::id).toList();
        return entry.id().equals(ids.contains(alternative) ? alternative : ids.get(0));
    }

    public void toggle(Overlay.Entry entry) {
        if (entry.form() == Overlay.Form.ALTERNATIVES) {
            alternative = entry.id();
        } else if (!hidden.remove(entry.id())) {
            hidden.add(entry.id());
        }
    }

    /** Shows only this entry of its overlay or, if that is so already, all of them again. */
    public void isolate(Overlay.Entry entry, Overlay overlay) {
        boolean wasAlone = overlay.entries().stream()
                .allMatch(other -> shows(other, overlay) == other.id().equals(entry.id()));
        for (Overlay.Entry other : overlay.entries()) {
            if (shows(other, overlay) != (wasAlone || other.id().equals(entry.id()))) {
                toggle(other);
            }
        }
    }

    public List<Overlay.Entry> shown() {
        return shown(false);
    }

    /** On foot, the overlays that start on are left out, as their lines would cross the whole view. */
    public List<Overlay.Entry> shown(boolean onFoot) {
        return all.stream()
                .filter(layer -> !(onFoot && layer.startsOn()))
                .flatMap(layer -> overlayOf(layer).stream())
                .flatMap(overlay -> overlay.entries().stream().filter(entry -> shows(entry, overlay)))
                .toList();
    }

    /** Starts on one that is on but not made. One that failed or was cancelled is turned off. */
    public void makeMissing() {
        if (worker.current().isPresent()) {
            return;
        }
        if (underWay != null && !made.containsKey(underWay.name())) {
            turn(underWay, false);
        }
        underWay = missing().findFirst().orElse(null);
        Optional.ofNullable(underWay)
                .ifPresent(
                        layer -> worker.start(layer.make()::apply, overlay -> replace(layer.name(), overlay), onFault));
    }

    @Override
    public void close() {
        worker.close();
    }

    private Stream<Layer> missing() {
        return all.stream().filter(layer -> isOn(layer) && !made.containsKey(layer.name()));
    }
}
