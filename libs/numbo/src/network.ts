import type { Chance } from './chance.js';
import { LANDMARKS, landmarksLike, type Fact } from './knowledge.js';

/** The share of a node's activation that outlasts a change in working memory. */
const PERSISTENCE = 0.2;
/** A node is never quite silent, so a fact can come to mind with one operand missing. */
const REST = 0.03;
/** The share of a recalled fact's activation that flows on to its operands. */
const PRIMING = 0.15;

/** The activation of the permanent network during one run. It flows from numbers to landmarks, facts and operands. */
export class Network {
  private readonly activation = new Array<number>(LANDMARKS.length).fill(0);

  fade(): void {
    for (let node = 0; node < LANDMARKS.length; node++) this.activation[node] = this.level(node) * PERSISTENCE;
  }

  /** A number on the table excites the landmarks that it resembles. */
  excite(value: number): void {
    for (const { node, strength } of landmarksLike(value)) this.raise(node, strength * strength);
  }

  /** How present to mind a number is. */
  salience(value: number): number {
    const nearest = landmarksLike(value)[0];
    return nearest ? this.level(nearest.node) * nearest.strength : 0;
  }

  /** A fact that gives something like `wanted`: the likelier, the more activation reaches it from its three ends. */
  recall(wanted: number, chance: Chance): Fact | undefined {
    const landmark = chance.pick(
      landmarksLike(wanted),
      ({ strength, facts }) => strength * strength * facts.reduce((sum, fact) => sum + this.support(fact), 0),
    );
    const fact = landmark && chance.pick(landmark.facts, (each) => this.support(each));
    if (!fact) return undefined;
    this.raise(fact.leftNode, PRIMING * landmark.strength);
    this.raise(fact.rightNode, PRIMING * landmark.strength);
    return fact;
  }

  private support({ leftNode, rightNode, familiarity }: Fact): number {
    const left = this.level(leftNode);
    // Two operands that are the same number share its activation.
    const both = leftNode === rightNode ? (REST + left / 2) ** 2 : (REST + left) * (REST + this.level(rightNode));
    return familiarity * both;
  }

  private level(node: number): number {
    return this.activation[node] ?? 0;
  }

  private raise(node: number, amount: number): void {
    this.activation[node] = Math.min(2, this.level(node) + amount);
  }
}
