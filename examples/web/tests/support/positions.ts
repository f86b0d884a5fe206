/** Once the queen has moved, the rest is certain. */
export const NEARLY_WON = "stock: KD\nfoundations: QC QD JH QS\n1: KH\n2: <KC> QH\n3: KS\n4:\n5:\n6:\n7:";

/** Without take-backs, the queen never gets off the jack. */
export const STUCK = "stock:\nfoundations: KC KD TH KS\n1: KH\n2: <JH> QH\n3:\n4:\n5:\n6:\n7:";

export const LONGEST = `stock: AC AD AH 2C 2D 2S 3C 3D 3H 4C 4D 4S 5C 5D 5H 6C 6D 6S 7C 7D 7H 8C 8D 8S
1: 9C
2: 9D
3: 9H
4: TC
5: TD
6: <TS> <JC> <JD> JH
7: <QC> <QD> <QS> <KC> <KD> <KH> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS`;

/** The next card can be turned over only by a long line that takes cards back. */
export const LONG_WAY = `rules: draw 3
waste: QC 9S 9D
foundations: 2C 5D 4S
1: KC QD JC TD 9C 8H 7S 6D 5C
2: KH QS JH TS 9H 8S 7D 6C
3: 4H 3C 2H
4: <KS> 7H 6S 5H 4C 3H
5: <5S> QH JS
6: <TH> <AH> 8D 7C
7: <KD> <JD> <TC> <8C> 6H`;
