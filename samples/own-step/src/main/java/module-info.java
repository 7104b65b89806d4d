module example.ownstep {
    requires dev.pcg;
}
