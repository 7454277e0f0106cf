package levelwright.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import levelwright.core.OperatingSystem;

/** Settings for JavaFX's drawing, which must be made before it starts. Any that the user gave stay. */
public final class RenderingOptions {
    private static final String PULSE = "javafx.animation.pulse";

    private RenderingOptions() {}

    /** A slider changes a dozen small places. With fewer regions they merge, and the whole window is drawn. */
    public static void keepDirtyRegionsApart() {
        prefer("prism.dirtyregioncount", "15");
    }

    static void tune() {
        keepDirtyRegionsApart();
        if (lacksGraphicsCard()) {
            // JavaFX would load a software OpenGL, only to turn it down.
            prefer("prism.order", "sw");
            // Its cache of backgrounds takes 8 MB, and copying from it is no quicker than drawing them.
            prefer("prism.disableRegionCaching", "true");
            quickenPulse();
        }
    }

    /** No screen refresh is there to wait for, so a change need not wait a sixtieth of a second. */
    private static void quickenPulse() {
        if (System.getProperty(PULSE) == null) {
            System.setProperty(PULSE, "250");
            try {
                // The toolkit reads it as it is loaded. The animation timer, which would announce it on the console,
                // comes later.
                Class.forName("com.sun.javafx.tk.quantum.QuantumToolkit");
            } catch (ClassNotFoundException e) {
                // Other versions of JavaFX keep their default frame rate.
            }
            System.clearProperty(PULSE);
        }
    }

    private static boolean lacksGraphicsCard() {
        return OperatingSystem.CURRENT == OperatingSystem.LINUX
                && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
                        .map(Path::of)
                        .noneMatch(Files::exists);
    }

    private static void prefer(String property, String value) {
        System.setProperty(property, System.getProperty(property, value));
    }
}
