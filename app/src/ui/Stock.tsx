import { useEffect, useState } from "preact/hooks";
import type { Stock } from "../engine/bridge";
import { start } from "../engine/carried";
import { ask } from "../engine/engine";
import { addExample, addReadyGame, orSayWhy } from "../work/opening";
import { garage } from "../work/state";
import { Dialog } from "./Dialog";
import { numbers, Select } from "./Select";

const DIVISIONS = start.divisions.map((own): [string, string] => [`${own}`, `Division ${own}`]);

export function ReadyGame({ onChosen }: { onChosen(): void }) {
  const [players, setPlayers] = useState("4");
  const [division, setDivision] = useState("");
  const choose = () => {
    onChosen();
    addReadyGame({ players, division });
  };
  return (
    <fieldset class="ready-game">
      <legend>No cars of your own? Print a whole game, with an arena.</legend>
      <Select
        label="Players"
        value={players}
        choices={numbers(...start.players)}
        onChoose={setPlayers}
      />
      <Select
        label="Cars"
        value={division}
        choices={[["", "For a first game"], ...DIVISIONS]}
        onChoose={setDivision}
      />
      <button type="button" class="primary" onClick={choose}>
        Set up a game
      </button>
    </fieldset>
  );
}

function Card({ own }: { own: Stock }) {
  const added = garage.value.vehicles.filter(({ name }) => name === own.name).length;
  return (
    <li>
      <button
        type="button"
        class="choice"
        onClick={() => addExample({ name: "", title: own.name, text: own.text })}
      >
        <img alt="" src={`data:image/svg+xml,${encodeURIComponent(own.picture)}`} />
        <b>
          {own.name} <em role="status">{added > 1 ? `${added} added` : added ? "Added" : ""}</em>
        </b>
        <span>
          {own.facts}
          {own.is_simple && " · Good for a first game"}
        </span>
        <span>{own.tactics}</span>
      </button>
    </li>
  );
}

export function StockDialog({ onClose }: { onClose(): void }) {
  const playing = Number(garage.value.options.division);
  const [division, setDivision] = useState(
    start.divisions.find((own) => own === playing) ?? Math.min(...start.divisions),
  );
  const [known, setKnown] = useState<Record<number, Stock[]>>({});
  useEffect(() => {
    const keep = (found: Stock[]) => setKnown((old) => ({ ...old, [division]: found }));
    orSayWhy("The garage could not be opened.", ask("stock", division).then(keep));
  }, [division]);
  return (
    <Dialog title="The garage" dismiss="Done" onClose={onClose}>
      <div class="stock">
        <p>Press a vehicle to add it. You can edit it afterwards.</p>
        <Select
          label="Price class"
          value={`${division}`}
          choices={DIVISIONS}
          onChoose={(chosen) => setDivision(Number(chosen))}
        />
        <ul>
          {known[division]?.map((own) => <Card key={own.name} own={own} />) ?? <li>Opening…</li>}
        </ul>
      </div>
    </Dialog>
  );
}
