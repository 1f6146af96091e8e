package dev.throng.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.throng.store.DamageException;
import dev.throng.store.History;
import dev.throng.store.Store;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Checks a save. */
@Command(
        name = "verify",
        header = "Check every byte of a save.",
        description = "It changes nothing. Damage is named by file and offset, and gives exit code 1.")
final class VerifyCommand extends SaveCommand {
    @Parameters(paramLabel = "DIR", description = "The save.")
    private String place = "";

    @Override
    void run() {
        Store store = SavePlace.at(place);
        History.Report report = verify(store);
        if (asJson) {
            printJson(json -> write(json, report));
        } else {
            print(
                    "%s is sound from tick %d to %d. Checkpoints: %,d. Records: %,d. Bytes: %,d.",
                    store,
                    report.first().tick(),
                    report.last().tick(),
                    report.checkpoints(),
                    report.records(),
                    report.bytes());
            report.remarks().forEach(remark -> print("%s", remark));
        }
    }

    private History.Report verify(Store store) {
        try (ProgressLine bar = progressLine()) {
            return store.history().withProgress(bar.stage("Verifying")).verify();
        } catch (DamageException e) {
            if (asJson) {
                printJson(json -> {
                    json.writeBooleanField("sound", false);
                    json.writeStringField("file", e.file());
                    json.writeNumberField("offset", e.offset());
                    json.writeStringField("problem", e.getMessage());
                });
            }
            throw e;
        }
    }

    private static void write(JsonGenerator json, History.Report report) throws IOException {
        json.writeBooleanField("sound", true);
        json.writeNumberField("firstTick", report.first().tick());
        json.writeNumberField("tick", report.last().tick());
        json.writeNumberField("revision", report.last().revision());
        json.writeNumberField("checkpoints", report.checkpoints());
        json.writeNumberField("records", report.records());
        json.writeNumberField("bytes", report.bytes());
        json.writeFieldName("remarks");
        json.writeArray(
                report.remarks().toArray(new String[0]), 0, report.remarks().size());
    }
}
