// Package economy holds the rules for what players own and earn: money, items, quests, ratings and
// leaderboards. It has no clock and does no I/O.
//
// Start at [Holdings], which is one player's property. An [Order] asks for a change to it by name, and
// the rules resolve that to a [Transaction]. [FinishedBattle.Awards] works out what a battle pays.
// A method that rejects a request returns a protocol.Error and changes nothing.
package economy
