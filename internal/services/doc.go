// Package services holds no code. Each package below it handles one group of players' requests:
//
//	auth       signing in, names, passwords and linked logins
//	chat       lines of chat, and their history
//	clans      clans and their members
//	documents  saving and loading JSON documents
//	friends    lists of friends, and their presence
//	inbox      stored notices
//	lobby      invitations, matchmaking queues and private battles
//	presence   who is online
//	shop       purchases, loadouts, quests, history and leaderboards
//	spectate   watching battles, live or replayed
//
// Package names looks up the names in their lists.
// Package router passes each request to its handler. Its comment says how to add a request.
package services
