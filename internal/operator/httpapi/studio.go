package httpapi

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/fogline/fogline/internal/operator"
)

// This file has the handlers for the studio's own requests, for documents and for inboxes.

// callRequest takes an empty body for no arguments.
func callRequest(service *operator.Service, r *http.Request) (any, error) {
	query, err := readQuery(r, "player")
	if err != nil {
		return nil, err
	}
	args, err := io.ReadAll(r.Body)
	if err != nil || len(args) > 0 && !json.Valid(args) {
		return nil, badRequest("the body must be the request's arguments, as JSON of up to %d bytes", maxBodyBytes)
	}
	return service.CallRequest(r.Context(), r.PathValue("op"), query.Get("player"), args)
}

// readQuery rejects unknown and empty parameters. Ignoring one could make a conditional change unconditional.
func readQuery(r *http.Request, known ...string) (url.Values, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, badRequest("the query is malformed: %.100v", err)
	}
	for name, values := range query {
		if !slices.Contains(known, name) || len(values) > 1 || values[0] == "" {
			return nil, badRequest("the query parameter %.40q is unknown, empty or repeated", name)
		}
	}
	return query, nil
}

// documentRoutes returns the same four routes for a player's documents, a clan's and the shared ones.
func documentRoutes() (routes []route) {
	for _, owner := range []string{"accounts/{player}/", "clans/{clan}/", ""} {
		all := "/api/v1/" + owner + "documents"
		one := all + "/{name}"
		routes = append(routes,
			route{pattern: "GET " + all, scope: operator.ScopeReadDocuments, handle: listDocuments},
			route{pattern: "GET " + one, scope: operator.ScopeReadDocuments, handle: showDocument},
			route{pattern: "PUT " + one, scope: operator.ScopeWriteDocuments, handle: saveDocument},
			route{pattern: "DELETE " + one, scope: operator.ScopeWriteDocuments, handle: removeDocument},
		)
	}
	return routes
}

func documentOwner(r *http.Request) operator.DocumentOwner {
	return operator.DocumentOwner{Player: r.PathValue("player"), Clan: r.PathValue("clan")}
}

func listDocuments(service *operator.Service, r *http.Request) (any, error) {
	if _, err := readQuery(r); err != nil {
		return nil, err
	}
	return service.Documents(r.Context(), documentOwner(r))
}

func showDocument(service *operator.Service, r *http.Request) (any, error) {
	if _, err := readQuery(r); err != nil {
		return nil, err
	}
	return service.Document(r.Context(), documentOwner(r), r.PathValue("name"))
}

func saveDocument(service *operator.Service, r *http.Request) (any, error) {
	if _, err := readQuery(r); err != nil {
		return nil, err
	}
	write, err := readBody[operator.DocumentWrite](r)
	if err != nil {
		return nil, err
	}
	return service.SaveDocument(r.Context(), documentOwner(r), r.PathValue("name"), write)
}

func removeDocument(service *operator.Service, r *http.Request) (any, error) {
	query, err := readQuery(r, "version")
	if err != nil {
		return nil, err
	}
	var version *int64
	if query.Has("version") {
		number, err := strconv.ParseInt(query.Get("version"), 10, 64)
		if err != nil {
			return nil, badRequest("version takes a whole number")
		}
		version = &number
	}
	return service.RemoveDocument(r.Context(), documentOwner(r), r.PathValue("name"), version)
}

func showInbox(service *operator.Service, r *http.Request) (any, error) {
	return service.Inbox(r.Context(), r.PathValue("player"))
}

func sendNotice(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[operator.NoticeRequest](r)
	if err != nil {
		return nil, err
	}
	return service.SendNotice(r.Context(), r.PathValue("player"), request)
}
