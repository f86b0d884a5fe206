import { viewPlayer } from "#table";
import type { Habit } from "klondike-engine/analysis";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Actions, Room, Saying } from "../room/Room";
import { CardTable } from "../widgets/CardTable";
import { CardText } from "../widgets/CardText";
import { useApp } from "../widgets/context";
import { Button } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { causeOf, sentence } from "../words/format";
import type { Exercise } from "./exercise";
import { Lesson } from "./lesson";
import { HABITS, LESSONS } from "./lessons";
import { Puzzle } from "./puzzle";
import { type Mistake, wanted } from "./wanted";
import "./learn.css";

const choose = (habit: Habit | undefined) => (): void => void (wanted.value = habit);

function LessonList({ fault }: { fault: string }): JSX.Element {
  const { lessonsDone } = useApp().store.settings.value;
  const next = HABITS.find((habit) => !lessonsDone.includes(habit));
  const label = lessonsDone.length > 0 ? "Next lesson" : "Start";
  return (
    <Sheet
      title="Learn to win"
      footer={next && <Button look="primary" label={label} autofocus onClick={choose(next)} />}
    >
      <p>
        {next
          ? "Six habits win far more games than making every move that you see. Each takes a minute to learn."
          : "That is the whole method. After your next game, the review will name any habit that you broke."}
      </p>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <ol class="lessons">
        {HABITS.map((habit, index) => {
          const isDone = lessonsDone.includes(habit);
          return (
            <li key={habit}>
              <button type="button" class="button button-row" onClick={choose(habit)}>
                <b class={isDone ? "done" : ""} role="img" aria-label={isDone ? "Done:" : `Lesson ${index + 1}:`}>
                  {isDone ? "✓" : index + 1}
                </b>
                {LESSONS[habit].title}
              </button>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}

interface ExerciseRoomProps {
  exercise: Exercise;
  title: string;
  tools?: ComponentChildren;
  closeLabel: string;
  /** It is shown under the feedback. */
  aside?: ComponentChildren;
  /** What to do after a success. */
  onward: ComponentChildren;
}

function ExerciseRoom({ exercise, aside, onward, ...room }: ExerciseRoomProps): JSX.Element {
  const { screen } = useApp();
  const { state, marks = {}, ...words } = exercise.feedback.value;
  const player = useMemo(
    () => viewPlayer({ view: () => exercise.view, play: (move) => exercise.play(move) }),
    [exercise],
  );
  useEffect(() => () => exercise.close(), [exercise]);
  const table = <CardTable scene={exercise.scene.value} marks={marks} player={player} locked={state !== "asking"} />;
  const again = (): void => exercise.restart();
  return (
    <Room {...room} look="talkative" table={table} onClose={() => screen.open(undefined)}>
      <Saying {...words} />
      {aside}
      <Actions>
        {state === "right" ? (
          <Button label="Again" onClick={again} />
        ) : (
          <Button label="Show me" disabled={Object.keys(marks).length > 0} onClick={() => exercise.show()} />
        )}
        {state === "right" && onward}
        {state === "over" && <Button look="primary" label="Try again" onClick={again} />}
      </Actions>
    </Room>
  );
}

/** An exercise begins in the middle of a game, so the player is told what they would have remembered. */
function KnownStock({ exercise }: { exercise: Exercise }): JSX.Element | null {
  void exercise.scene.value;
  const { stock, pass } = exercise.view.known;
  if (pass === 1 || stock.length === 0) return null;
  return (
    <p class="note known-stock">
      Next in the stock: <CardText text={stock.join(" ")} />
    </p>
  );
}

function LessonRoom({ lesson }: { lesson: Lesson }): JSX.Element {
  const { store } = useApp();
  const { habit, words, rule } = lesson;
  const isRight = lesson.feedback.value.state === "right";
  useEffect(() => {
    if (isRight) store.change({ lessonsDone: [...new Set([...store.settings.peek().lessonsDone, habit])] });
  }, [store, isRight, habit]);
  const place = HABITS.indexOf(habit);
  const next = HABITS[place + 1];
  const whole = (
    <details class="note whole-habit">
      <summary>The habit in full</summary>
      {rule}
    </details>
  );
  return (
    <ExerciseRoom
      exercise={lesson}
      title={`${place + 1}. ${words.title}`}
      tools={<Button look="tool" icon="book" label="Lessons" onClick={choose(undefined)} />}
      closeLabel="Back to my game"
      aside={isRight ? whole : <KnownStock exercise={lesson} />}
      onward={<Button look="primary" label={next ? "Next lesson" : "Finish"} onClick={choose(next)} />}
    />
  );
}

function PuzzleRoom({ mistake, later }: { mistake: Mistake; later: Mistake[] }): JSX.Element {
  const { analyst, screen } = useApp();
  const puzzle = useMemo(() => new Puzzle(analyst.askQuickly, mistake), [analyst, mistake]);
  const back = "Back to the review";
  const habit = puzzle.feedback.value.state === "right" ? mistake.marked.lesson?.habit : undefined;
  return (
    <ExerciseRoom
      exercise={puzzle}
      title={`Move ${mistake.earlier.length + 1} again`}
      tools={habit && <Button look="tool" icon="book" label="Lesson" onClick={choose(habit)} />}
      closeLabel={back}
      aside={puzzle.feedback.value.state === "asking" && <KnownStock exercise={puzzle} />}
      onward={
        later.length > 0 ? (
          <Button look="primary" label="Next mistake" onClick={() => (wanted.value = later)} />
        ) : (
          <Button look="primary" label={back} onClick={() => screen.open(undefined)} />
        )
      }
    />
  );
}

/** "Learn to win": the lessons, and the puzzles from a review. */
export function LearnPanel(): JSX.Element {
  const { analyst } = useApp();
  const subject = wanted.value;
  // One lesson stays until the next is ready, so the screen doesn't blink.
  const [lesson, setLesson] = useState<Lesson>();
  const [fault, setFault] = useState("");
  useEffect(() => {
    if (typeof subject !== "string") return setLesson(undefined);
    Lesson.of(analyst.askQuickly, subject).then(
      (ready) => (wanted.peek() === subject ? setLesson(ready) : ready.close()),
      (error: unknown) => {
        setFault(sentence(causeOf(error)));
        wanted.value = undefined;
      },
    );
  }, [analyst, subject]);
  const [mistake, ...later] = typeof subject === "object" ? subject : [];
  if (mistake) return <PuzzleRoom mistake={mistake} later={later} />;
  return subject && lesson ? <LessonRoom lesson={lesson} /> : <LessonList fault={fault} />;
}
