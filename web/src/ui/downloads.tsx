import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import { LinkButton } from "./button";

/** Buttons for the spreadsheets at an address. */
export function Downloads({ from }: { from: string }) {
  return (
    <>
      <LinkButton icon={download} href={`${from}?format=xlsx`}>
        Excel
      </LinkButton>
      <LinkButton icon={download} href={`${from}?format=csv`}>
        CSV
      </LinkButton>
    </>
  );
}
