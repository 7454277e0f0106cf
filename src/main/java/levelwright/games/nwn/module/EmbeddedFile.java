package levelwright.games.nwn.module;

import levelwright.games.nwn.text.ScriptConstants;
import levelwright.games.nwn.text.ScriptText;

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

    /** Whether it is a script with the constants of Simple XP or PWFXP. */
    public boolean isKnownScript() {
        return isScript() && (ScriptText.isSimpleXp(bytes) || ScriptConstants.isPwfxp(bytes));
    }
}
