package levelwright.games.nwn.module;

/** An award script, {@code xptable.2da} or {@code exptable.2da} that a module holds. */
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

    public String resref() {
        return fileName.substring(0, fileName.lastIndexOf('.'));
    }

    public boolean isScript() {
        return fileName.endsWith(".nss");
    }
}
