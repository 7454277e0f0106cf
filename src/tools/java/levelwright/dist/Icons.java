package levelwright.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** The icon in the container that Windows' or macOS's launcher wants. Both containers can hold a PNG as it is. */
final class Icons {
    static final Path PNG = Path.of("icons", "levelwright-256.png");

    private Icons() {}

    static Path forPlatform(Path folder, boolean windows) throws IOException {
        byte[] png = Files.readAllBytes(PNG);
        if (windows) {
            // One picture, whose width and height of 0 mean 256, with one plane of 32 bits.
            return Files.write(
                    folder.resolve("levelwright.ico"),
                    ByteBuffer.allocate(22 + png.length)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putShort((short) 0)
                            .putShort((short) 1)
                            .putShort((short) 1)
                            .putInt(0)
                            .putShort((short) 1)
                            .putShort((short) 32)
                            .putInt(png.length)
                            .putInt(22)
                            .put(png)
                            .array());
        }
        return Files.write(
                folder.resolve("levelwright.icns"),
                ByteBuffer.allocate(16 + png.length)
                        .put("icns".getBytes(UTF_8))
                        .putInt(16 + png.length)
                        .put("ic08".getBytes(UTF_8))
                        .putInt(8 + png.length)
                        .put(png)
                        .array());
    }
}
