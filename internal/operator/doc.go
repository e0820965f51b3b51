// Package operator is the operator service: everything that an operator or a studio's backend can
// do to a running cluster. Each such action is called a verb, and is one method of [Service].
//
// The service checks the caller's scope and writes the audit log itself. Its adapters, the command
// line (internal/cli) and the HTTP API (httpapi), only parse their input, call one method and
// present the result. The service never prints, and knows nothing of flags or HTTP.
//
// # Adding an admin verb
//
// [Service.Kick] is a short example of steps 1 to 3. [Service.Unban] is one that changes an account,
// and then calls notifyPlayerActor so that a connected player's actor learns of the change.
//
//  1. Add a method to [Service], in the file for its subject (nodes.go, battles.go, accounts.go
//     and so on). Give it typed arguments and a typed result. The result's JSON tags are what
//     `fogline admin --json` prints.
//  2. Begin the method with s.caller.Require and one of the scopes in caller.go.
//  3. If the verb changes anything, make the change inside a call to audited (audit.go).
//  4. If it needs a new message to a node, a battle or a player, declare the message in
//     actors/wire, handle it in that actor, and add a function that sends it to package control.
//  5. In internal/cli, add a command struct whose Run calls the method (adminKickCmd is the matching
//     example), and list it in adminCmd, or in its group, such as adminAccountCmd for
//     `fogline admin account`. Then run `go generate ./cmd/fogline`, which updates the command
//     reference, and add a case to a script in cmd/fogline/testdata.
//  6. To offer it to backends as well, add a route to httpapi/api.go and to httpapi/openapi.json.
//
// The tests in verbs_test.go find the new method by themselves, and fail if it skips step 2 or 3.
package operator
