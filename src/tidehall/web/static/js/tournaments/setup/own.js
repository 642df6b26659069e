/** Whether the viewer directs it or plays in it. @param {TournamentSummary} tournament */
export const isOwn = ({ you }) => you.directs || you.state === "playing";
