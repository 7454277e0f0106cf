package levelwright.games.nwn.module;

/** A Simple XP script, {@code xptable.2da} or {@code exptable.2da} that a module holds. */
public final class EmbeddedFile {
    private final String fileName;
    private final byte[] bytes;

    public EmbeddedFile(String fileName, byte[] bytes) {
        this.fileName = fileName;
        this.bytes = bytes.clone();
    }

    /** In lower case, with its extension and no folder. */
    public String fileName() {
        return fileName;
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
