package httpapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

func showAccount(service *operator.Service, r *http.Request) (any, error) {
	return service.Account(r.Context(), r.PathValue("player"))
}

type creditRequest struct {
	Key    string `json:"key"`
	Amount int64  `json:"amount"`
}

func creditAccount(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[creditRequest](r)
	if err != nil {
		return nil, err
	}
	return service.Grant(r.Context(), r.PathValue("player"), request.Amount, request.Key)
}

func transact(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[operator.TransactionRequest](r)
	if err != nil {
		return nil, err
	}
	return service.Transact(r.Context(), r.PathValue("player"), request)
}

func showClan(service *operator.Service, r *http.Request) (any, error) {
	return service.Clan(r.Context(), r.PathValue("clan"))
}

func showClanOf(service *operator.Service, r *http.Request) (any, error) {
	return service.ClanOf(r.Context(), r.PathValue("player"))
}

func requestBattle(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[operator.BattleRequest](r)
	if err != nil {
		return nil, err
	}
	return service.RequestBattle(r.Context(), request)
}

func listResults(service *operator.Service, r *http.Request) (any, error) {
	after, afterErr := strconv.ParseUint(cmp.Or(r.FormValue("after"), "0"), 10, 63)
	limit, limitErr := strconv.Atoi(cmp.Or(r.FormValue("limit"), "100"))
	if afterErr != nil || limitErr != nil || limit < 1 || limit > operator.MaxResultsPerPage {
		return nil, badRequest("after takes the next of an earlier page, and limit 1 to %d", operator.MaxResultsPerPage)
	}
	return service.Results(r.Context(), after, limit)
}

func showResult(service *operator.Service, r *http.Request) (any, error) {
	return service.Result(r.Context(), r.PathValue("battle"))
}

// readBody decodes a request's JSON body. It rejects unknown keys, because a misspelt key would
// otherwise silently leave its field at the default.
func readBody[T any](r *http.Request) (T, error) {
	var body T
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); err != nil {
		return body, badRequest("the body must be one JSON object of up to %d bytes, as %s describes: %.200v",
			maxBodyBytes, openAPIPath, err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return body, badRequest("something follows the body's JSON object")
	}
	return body, nil
}

func badRequest(format string, args ...any) error {
	return protocol.Error{Code: protocol.ErrorBadRequest, Message: fmt.Sprintf(format, args...)}
}
