info:
  description: 'An event-sourced card game service. Register, sit at a table, wait for its events, and send any
    element of

    `legal_moves` as your move. Ignore members, event types and error codes that you do not know.'
  title: Mazzo
  version: 0.1.0
paths:
  /v1/tables/{table}/export:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableExport'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Download a table's signed record.
      description: It holds whole events, up to the end of the last finished round.
      tags:
      - fairness
      operationId: exportTable
      security:
      - token: []
      - {}
      parameters:
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}/receipt:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Get the server's signature on a table's history so far.
      tags:
      - fairness
      operationId: getReceipt
      security:
      - token: []
      - {}
      parameters:
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/keys:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Keys'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: List every key that the server has signed with.
      tags:
      - fairness
      operationId: listKeys
      security: []
  /v1/games:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: List the games.
      tags:
      - games
      operationId: listGames
      security: []
  /healthz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Is the process alive?
      tags:
      - health
      operationId: checkAlive
      security: []
  /readyz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Can it write to its store?
      tags:
      - health
      operationId: checkReady
      security: []
  /metrics:
    get:
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read Prometheus metrics.
      tags:
      - health
      operationId: getMetrics
      security: []
  /v1/tables/{table}/moves:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Make a move.
      description: Send any one element of the table's `legal_moves`. The update holds the events that it caused.
      tags:
      - play
      operationId: move
      security:
      - token: []
      parameters:
      - in: query
        name: decision
        description: The table's `decision`. The move is refused unless it still is.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
            example:
              type: play
              card: 3D
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}/events:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read events, and wait for them if there are none.
      description: An update never ends in the middle of a commit, so it may hold a few more than `limit`.
      tags:
      - play
      operationId: getEvents
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: after
        description: The last version that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 1000
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Seconds to wait for a first event.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/players:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
        '400':
          $ref: '#/components/responses/Problem400'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Register a player.
      description: Names need not be unique.
      tags:
      - players
      operationId: register
      security: []
      parameters:
      - $ref: '#/components/parameters/Registration-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerName'
            example:
              name: north
  /v1/players/me:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Who am I?
      tags:
      - players
      operationId: getMe
      security:
      - token: []
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Change my name.
      tags:
      - players
      operationId: rename
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerName'
            example:
              name: south
  /v1/players/me/token:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Get a new token.
      description: The old one works until the new one is first used. That first use takes two seconds.
      tags:
      - players
      operationId: newToken
      security:
      - token: []
  /v1/stream-tickets:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StreamTicket'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Get a ticket for one stream.
      description: It lets an EventSource, which cannot send headers, connect with no token in its URL.
      tags:
      - streams
      operationId: createStreamTicket
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStreamTicket'
            example: {}
  /v1/tables/{table}/stream:
    get:
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Follow a table.
      description: 'Each message has `event: update`, the table''s version as `id`, and an `Update` as `data`. The
        first

        comes at once.'
      tags:
      - streams
      operationId: streamTable
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: ticket
        description: From POST /v1/stream-tickets, in place of a token.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: The last version that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 9007199254740991
        required: false
      - $ref: '#/components/parameters/Invite'
      - $ref: '#/components/parameters/Last-Event-ID'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/players/me/stream:
    get:
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Follow all my tables.
      description: '`turn` and `finished` messages have `table`, `game`, `version` and `seat`, and `turn` adds `decision`

        and `deadline`. Every table that waits for you is announced on connecting. Needs a token or a ticket.'
      tags:
      - streams
      operationId: streamMyTables
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: ticket
        description: From POST /v1/stream-tickets, in place of a token.
        schema:
          type: string
        required: false
  /v1/tables:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Create a table.
      description: It seats nobody, not even you.
      tags:
      - tables
      operationId: createTable
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
            example:
              game: mediatore
              options:
                deals: 1
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableSummaryPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: List tables, newest first.
      description: 'Without `player` or `book`: the public tables, and your own private ones.'
      tags:
      - tables
      operationId: listTables
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - mediatore
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
        required: false
      - in: query
        name: book
        schema:
          type: string
          pattern: ^[0-9a-f]{24}$
        required: false
      - in: query
        name: player
        description: Tables that I sit at or created.
        schema:
          type: string
          enum:
          - me
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{13}-[0-9a-f]{24}$
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
  /v1/tables/{table}/seats:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Sit down, or seat a house bot.
      description: Play starts when the last seat fills.
      tags:
      - tables
      operationId: sit
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Invite'
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Seating'
            example:
              entropy: anything unpredictable
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}/seats/me:
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Leave.
      description: While the table is waiting this frees your seat. Later it ends the game, and never dodges a loss.
      tags:
      - tables
      operationId: leave
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a table.
      tags:
      - views
      operationId: getTable
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: at
        description: Show it as it was at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: seat
        description: Show this seat's view of a finished round.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: false
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}/hand:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                anyOf:
                - $ref: '#/components/schemas/Hand'
                - type: 'null'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read your hand.
      description: A spectator's is null.
      tags:
      - views
      operationId: getHand
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: at
        description: Show it as it was at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: seat
        description: Show this seat's view of a finished round.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: false
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}/field:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Field'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read the field.
      tags:
      - views
      operationId: getField
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: at
        description: Show it as it was at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: seat
        description: Show this seat's view of a finished round.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: false
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tables/{table}/score:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Score'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read the score.
      description: Where it lists rounds, `cursor` and `limit` page back through all of them.
      tags:
      - views
      operationId: getScore
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: at
        description: Show it as it was at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: seat
        description: Show this seat's view of a finished round.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[1-9][0-9]{0,14}$
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 1000
        required: false
      - $ref: '#/components/parameters/Invite'
    parameters:
    - in: path
      name: table
      required: true
      schema:
        type: string
        minLength: 1
tags:
- name: fairness
  description: What is needed to check a game without trusting the server.
- name: games
  description: What can be played.
- name: health
  description: For load balancers and monitoring.
- name: play
  description: Making moves, and hearing of everyone else's.
- name: players
  description: Who you are.
- name: streams
  description: Server-sent events.
- name: tables
  description: Creating, finding, joining and leaving tables.
- name: views
  description: A table as you may see it, now or at any earlier version.
openapi: 3.1.0
components:
  schemas:
    BidMadeData:
      type: object
      properties:
        seat:
          type: integer
        contract:
          type: string
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
      required:
      - contract
      - seat
    BidMadeEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - bid_made
        data:
          $ref: '#/components/schemas/BidMadeData'
      required:
      - at
      - data
      - hash
      - type
      - version
    BidMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - bid
        contract:
          type: string
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
      required:
      - contract
      - type
      additionalProperties: false
      description: Bid a contract above the last one.
    BidPassedData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    BidPassedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - bid_passed
        data:
          $ref: '#/components/schemas/BidPassedData'
      required:
      - at
      - data
      - hash
      - type
      - version
    CallMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - call
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
      required:
      - card
      - type
      additionalProperties: false
      description: Name a card that you do not hold.
    CardCalledData:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
      required:
      - card
      - seat
    CardCalledEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - card_called
        data:
          $ref: '#/components/schemas/CardCalledData'
      required:
      - at
      - data
      - hash
      - type
      - version
    CardDiscardedData:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
          description: Only for the seat in `seat`.
      required:
      - seat
    CardDiscardedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - card_discarded
        data:
          $ref: '#/components/schemas/CardDiscardedData'
      required:
      - at
      - data
      - hash
      - type
      - version
    CardGivenData:
      type: object
      properties:
        seat:
          type: integer
        to:
          type: integer
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
          description: Only for the seat in `seat` or `to`.
      required:
      - seat
      - to
    CardGivenEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - card_given
        data:
          $ref: '#/components/schemas/CardGivenData'
      required:
      - at
      - data
      - hash
      - type
      - version
    CardHandedOverData:
      type: object
      properties:
        seat:
          type: integer
        to:
          type: integer
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
      required:
      - card
      - seat
      - to
    CardHandedOverEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - card_handed_over
        data:
          $ref: '#/components/schemas/CardHandedOverData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: In the mediatore contract, the holder of the called card passes it to the bidder in the open.
    CardPlayedData:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
        signal:
          type:
          - string
          - 'null'
          enum:
          - knock
          - fly
          - stroke
          - null
      required:
      - card
      - seat
      - signal
    CardPlayedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - card_played
        data:
          $ref: '#/components/schemas/CardPlayedData'
      required:
      - at
      - data
      - hash
      - type
      - version
    ClockRestartedData:
      type: object
      properties: {}
    ClockRestartedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - clock_restarted
        data:
          $ref: '#/components/schemas/ClockRestartedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: After an outage, whoever is to act has a full clock again.
    ContractWonData:
      type: object
      properties:
        seat:
          type: integer
        contract:
          type: string
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
      required:
      - contract
      - seat
    ContractWonEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - contract_won
        data:
          $ref: '#/components/schemas/ContractWonData'
      required:
      - at
      - data
      - hash
      - type
      - version
    CutMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - cut
        at:
          type: integer
          minimum: 1
          maximum: 39
      required:
      - at
      - type
      additionalProperties: false
      description: Move the top `at` cards of the shuffled deck to the bottom.
    DealScoredData:
      type: object
      properties:
        round:
          type: integer
        contract:
          type: string
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
        bidder:
          type: integer
        partner:
          type:
          - integer
          - 'null'
        points:
          type: array
          items:
            type: integer
        cappotto:
          type: boolean
        stakes:
          type: array
          items:
            type: integer
      required:
      - bidder
      - cappotto
      - contract
      - partner
      - points
      - round
      - stakes
    DealScoredEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - deal_scored
        data:
          $ref: '#/components/schemas/DealScoredData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: '`points` are the bidder''s side''s, then the other side''s.'
    DealThrownInData:
      type: object
      properties: {}
    DealThrownInEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - deal_thrown_in
        data:
          $ref: '#/components/schemas/DealThrownInData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: Nobody bid, or somebody left before the cut.
    DealerChosenData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    DealerChosenEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - dealer_chosen
        data:
          $ref: '#/components/schemas/DealerChosenData'
      required:
      - at
      - data
      - hash
      - type
      - version
    DeckCutData:
      type: object
      properties:
        seat:
          type: integer
        at:
          type: integer
      required:
      - at
      - seat
    DeckCutEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - deck_cut
        data:
          $ref: '#/components/schemas/DeckCutData'
      required:
      - at
      - data
      - hash
      - type
      - version
    DeckOpenedData:
      type: object
      properties:
        seat:
          type: integer
        deck:
          type: object
          description: Only for the seat in `seat`.
          additionalProperties:
            type: integer
      required:
      - seat
    DeckOpenedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - deck_opened
        data:
          $ref: '#/components/schemas/DeckOpenedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: The deck behind a seat's `deck_hash`.
    DiscardMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - discard
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
      required:
      - card
      - type
      additionalProperties: false
      description: Put one card into the new monte.
    Event:
      oneOf:
      - $ref: '#/components/schemas/TableCreatedEvent'
      - $ref: '#/components/schemas/PlayerSeatedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/ReadyAskedEvent'
      - $ref: '#/components/schemas/PlayerReadyEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/DeckOpenedEvent'
      - $ref: '#/components/schemas/RoundSettledEvent'
      - $ref: '#/components/schemas/RoundVoidedEvent'
      - $ref: '#/components/schemas/SeedRevealedEvent'
      - $ref: '#/components/schemas/ClockRestartedEvent'
      - $ref: '#/components/schemas/TableFinishedEvent'
      - $ref: '#/components/schemas/DealerChosenEvent'
      - $ref: '#/components/schemas/DeckCutEvent'
      - $ref: '#/components/schemas/HandDealtEvent'
      - $ref: '#/components/schemas/MonteDealtEvent'
      - $ref: '#/components/schemas/BidMadeEvent'
      - $ref: '#/components/schemas/BidPassedEvent'
      - $ref: '#/components/schemas/DealThrownInEvent'
      - $ref: '#/components/schemas/ContractWonEvent'
      - $ref: '#/components/schemas/CardCalledEvent'
      - $ref: '#/components/schemas/CardHandedOverEvent'
      - $ref: '#/components/schemas/MonteShownEvent'
      - $ref: '#/components/schemas/MonteSeenEvent'
      - $ref: '#/components/schemas/MonteTakenEvent'
      - $ref: '#/components/schemas/CardDiscardedEvent'
      - $ref: '#/components/schemas/CardGivenEvent'
      - $ref: '#/components/schemas/PlayOpenedEvent'
      - $ref: '#/components/schemas/CardPlayedEvent'
      - $ref: '#/components/schemas/TrickWonEvent'
      - $ref: '#/components/schemas/DealScoredEvent'
      - $ref: '#/components/schemas/OtherEvent'
      discriminator:
        propertyName: type
        mapping:
          table_created: '#/components/schemas/TableCreatedEvent'
          player_seated: '#/components/schemas/PlayerSeatedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          ready_asked: '#/components/schemas/ReadyAskedEvent'
          player_ready: '#/components/schemas/PlayerReadyEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          deck_opened: '#/components/schemas/DeckOpenedEvent'
          round_settled: '#/components/schemas/RoundSettledEvent'
          round_voided: '#/components/schemas/RoundVoidedEvent'
          seed_revealed: '#/components/schemas/SeedRevealedEvent'
          clock_restarted: '#/components/schemas/ClockRestartedEvent'
          table_finished: '#/components/schemas/TableFinishedEvent'
          dealer_chosen: '#/components/schemas/DealerChosenEvent'
          deck_cut: '#/components/schemas/DeckCutEvent'
          hand_dealt: '#/components/schemas/HandDealtEvent'
          monte_dealt: '#/components/schemas/MonteDealtEvent'
          bid_made: '#/components/schemas/BidMadeEvent'
          bid_passed: '#/components/schemas/BidPassedEvent'
          deal_thrown_in: '#/components/schemas/DealThrownInEvent'
          contract_won: '#/components/schemas/ContractWonEvent'
          card_called: '#/components/schemas/CardCalledEvent'
          card_handed_over: '#/components/schemas/CardHandedOverEvent'
          monte_shown: '#/components/schemas/MonteShownEvent'
          monte_seen: '#/components/schemas/MonteSeenEvent'
          monte_taken: '#/components/schemas/MonteTakenEvent'
          card_discarded: '#/components/schemas/CardDiscardedEvent'
          card_given: '#/components/schemas/CardGivenEvent'
          play_opened: '#/components/schemas/PlayOpenedEvent'
          card_played: '#/components/schemas/CardPlayedEvent'
          trick_won: '#/components/schemas/TrickWonEvent'
          deal_scored: '#/components/schemas/DealScoredEvent'
    EventCause:
      type: object
      properties:
        by:
          type: string
          description: player, clock or operator
        seat:
          type:
          - integer
          - 'null'
      required:
      - by
      - seat
      description: Who caused a commit. It is on the commit's first event.
    Field:
      anyOf:
      - $ref: '#/components/schemas/MediatoreField'
    Game:
      type: object
      properties:
        id:
          type: string
          description: What `game` says in a table.
        name:
          type: string
        seats:
          type: integer
        rules_version:
          type: integer
        options:
          description: Each option, with its default.
          $ref: '#/components/schemas/Options'
        bots:
          type: array
          items:
            type: string
      required:
      - bots
      - id
      - name
      - options
      - rules_version
      - seats
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page, or null on the last.
      required:
      - items
      - next
    GiveMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - give
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
      required:
      - card
      - type
      additionalProperties: false
      description: Pass one card, face down, to the player who handed over the called card.
    Hand:
      anyOf:
      - $ref: '#/components/schemas/MediatoreHand'
    HandDealtData:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          description: Only for the seat in `seat`.
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
      required:
      - seat
    HandDealtEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - hand_dealt
        data:
          $ref: '#/components/schemas/HandDealtData'
      required:
      - at
      - data
      - hash
      - type
      - version
    Health:
      type: object
      properties:
        status:
          type: string
      required:
      - status
    Keys:
      type: object
      properties:
        keys:
          type: array
          description: Oldest first. The last one signs now.
          items:
            type: string
      required:
      - keys
    MediatoreField:
      type: object
      properties:
        phase:
          type: string
          enum:
          - waiting
          - ready
          - cut
          - bid
          - call
          - discard
          - give
          - play
          - finished
        dealer:
          type:
          - integer
          - 'null'
        bids:
          type: array
          items:
            $ref: '#/components/schemas/SpokenBid'
        contract:
          type:
          - string
          - 'null'
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
          - null
        bidder:
          type:
          - integer
          - 'null'
        called:
          type:
          - string
          - 'null'
          pattern: ^[1-7RCF][DCSB]$
        giver:
          type:
          - integer
          - 'null'
        partner:
          type:
          - integer
          - 'null'
        alone:
          type:
          - boolean
          - 'null'
        shown_monte:
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
        hand_sizes:
          type: array
          items:
            type: integer
        trick:
          type: array
          items:
            $ref: '#/components/schemas/TrickCard'
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
      required:
      - alone
      - bidder
      - bids
      - called
      - contract
      - dealer
      - giver
      - hand_sizes
      - partner
      - phase
      - shown_monte
      - trick
      - tricks
      description: '`partner` and `alone` (the bidder has no partner) are null until this viewer can know.'
    MediatoreHand:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
        monte:
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
        taken:
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
      required:
      - cards
      - monte
      - taken
      description: '`monte` is the monte as far as you know it, and `taken` what you took from it.'
    MediatoreMove:
      oneOf:
      - $ref: '#/components/schemas/ReadyMove'
      - $ref: '#/components/schemas/CutMove'
      - $ref: '#/components/schemas/BidMove'
      - $ref: '#/components/schemas/PassMove'
      - $ref: '#/components/schemas/CallMove'
      - $ref: '#/components/schemas/DiscardMove'
      - $ref: '#/components/schemas/GiveMove'
      - $ref: '#/components/schemas/PlayMove'
      discriminator:
        propertyName: type
        mapping:
          ready: '#/components/schemas/ReadyMove'
          cut: '#/components/schemas/CutMove'
          bid: '#/components/schemas/BidMove'
          pass: '#/components/schemas/PassMove'
          call: '#/components/schemas/CallMove'
          discard: '#/components/schemas/DiscardMove'
          give: '#/components/schemas/GiveMove'
          play: '#/components/schemas/PlayMove'
    MediatoreOptions:
      type: object
      properties:
        deals:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 500
          description: How many deals are scored. Null plays until someone leaves.
        cappotto:
          type: string
          default: plus_two
          enum:
          - plus_two
          - double
          description: What taking all nine tricks does to each stake.
      additionalProperties: false
    MediatoreScore:
      type: object
      properties:
        totals:
          type: array
          items:
            type: integer
        thirds:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScoredDeal'
        next:
          type:
          - string
          - 'null'
      required:
      - rounds
      - thirds
      - totals
      - winners
      description: '`rounds` holds the latest 20 scored deals, oldest first. `winners` is empty until the end.


        On the score route, `next` is the `cursor` for earlier deals.'
    MediatoreTable:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum:
          - mediatore
        options:
          $ref: '#/components/schemas/MediatoreOptions'
        stake:
          anyOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
        book:
          type:
          - string
          - 'null'
        turn_seconds:
          type:
          - integer
          - 'null'
        visibility:
          type: string
          enum:
          - public
          - private
        creator:
          type: string
        created_at:
          type: string
        commitment:
          type: string
          description: Every round's seed hashes back to this.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
        round:
          type: integer
        version:
          type: integer
        head:
          type: string
          description: The last event's hash.
        seats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Occupant'
            - type: 'null'
        you:
          type:
          - integer
          - 'null'
          description: Your seat, or null for a spectator.
        to_act:
          type: array
          items:
            type: integer
        deadline:
          type:
          - string
          - 'null'
        invite:
          type: string
          description: For a private table's creator and players.
        decision:
          type:
          - integer
          - 'null'
          description: The version at which you were asked for the move that you owe.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/MediatoreMove'
        hand:
          anyOf:
          - $ref: '#/components/schemas/MediatoreHand'
          - type: 'null'
        field:
          $ref: '#/components/schemas/MediatoreField'
        score:
          $ref: '#/components/schemas/MediatoreScore'
      required:
      - book
      - commitment
      - created_at
      - creator
      - deadline
      - decision
      - field
      - game
      - hand
      - head
      - id
      - legal_moves
      - options
      - round
      - score
      - seats
      - stake
      - status
      - to_act
      - turn_seconds
      - version
      - visibility
      - you
    MonteDealtData:
      type: object
      properties: {}
    MonteDealtEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - monte_dealt
        data:
          $ref: '#/components/schemas/MonteDealtData'
      required:
      - at
      - data
      - hash
      - type
      - version
    MonteSeenData:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          description: Only for the seat in `seat`.
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
      required:
      - seat
    MonteSeenEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - monte_seen
        data:
          $ref: '#/components/schemas/MonteSeenData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: In solissimo, the bidder looks at the monte and leaves it.
    MonteShownData:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
      required:
      - cards
    MonteShownEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - monte_shown
        data:
          $ref: '#/components/schemas/MonteShownData'
      required:
      - at
      - data
      - hash
      - type
      - version
    MonteTakenData:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          description: Only for the seat in `seat`.
          items:
            type: string
            pattern: ^[1-7RCF][DCSB]$
      required:
      - seat
    MonteTakenEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - monte_taken
        data:
          $ref: '#/components/schemas/MonteTakenData'
      required:
      - at
      - data
      - hash
      - type
      - version
    Move:
      oneOf:
      - $ref: '#/components/schemas/ReadyMove'
      - $ref: '#/components/schemas/CutMove'
      - $ref: '#/components/schemas/BidMove'
      - $ref: '#/components/schemas/PassMove'
      - $ref: '#/components/schemas/CallMove'
      - $ref: '#/components/schemas/DiscardMove'
      - $ref: '#/components/schemas/GiveMove'
      - $ref: '#/components/schemas/PlayMove'
      discriminator:
        propertyName: type
        mapping:
          ready: '#/components/schemas/ReadyMove'
          cut: '#/components/schemas/CutMove'
          bid: '#/components/schemas/BidMove'
          pass: '#/components/schemas/PassMove'
          call: '#/components/schemas/CallMove'
          discard: '#/components/schemas/DiscardMove'
          give: '#/components/schemas/GiveMove'
          play: '#/components/schemas/PlayMove'
    NewStreamTicket:
      type: object
      properties:
        table:
          type: string
          pattern: ^[0-9a-f]{24}$
          description: Leave it out for a ticket to /v1/players/me/stream.
      additionalProperties: false
    NewTable:
      type: object
      properties:
        game:
          type: string
          enum:
          - mediatore
        options:
          $ref: '#/components/schemas/Options'
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 604800
          description: 'Time for each move. Default: 120 at a staked table, and no clock elsewhere.'
        visibility:
          type: string
          enum:
          - public
          - private
          description: 'Default: private if staked, else public.'
      required:
      - game
      additionalProperties: false
    Occupant:
      type: object
      properties:
        player:
          type: string
        name:
          type: string
        bot:
          type: boolean
        left:
          type: boolean
          description: The player left after play had started.
      required:
      - bot
      - left
      - name
      - player
    Options:
      anyOf:
      - $ref: '#/components/schemas/MediatoreOptions'
    OtherEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          not:
            enum:
            - bid_made
            - bid_passed
            - card_called
            - card_discarded
            - card_given
            - card_handed_over
            - card_played
            - clock_restarted
            - contract_won
            - deal_scored
            - deal_thrown_in
            - dealer_chosen
            - deck_cut
            - deck_opened
            - hand_dealt
            - monte_dealt
            - monte_seen
            - monte_shown
            - monte_taken
            - play_opened
            - player_left
            - player_ready
            - player_seated
            - ready_asked
            - round_settled
            - round_started
            - round_voided
            - seed_revealed
            - table_created
            - table_finished
            - trick_won
      required:
      - at
      - hash
      - type
      - version
      description: An event of a type that a later release adds. Skip it.
    PassMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
      required:
      - type
      additionalProperties: false
      description: Decline to bid in Mediatore, or to answer an attack in Mei.
    PlayMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - play
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
        signal:
          type:
          - string
          - 'null'
          enum:
          - knock
          - fly
          - stroke
          - null
      required:
      - card
      - type
      additionalProperties: false
      description: Play a card to the trick. The leader may add a true signal.
    PlayOpenedData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    PlayOpenedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - play_opened
        data:
          $ref: '#/components/schemas/PlayOpenedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: The hands are settled, and `seat` leads the first trick.
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    PlayerLeftData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    PlayerLeftEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - player_left
        data:
          $ref: '#/components/schemas/PlayerLeftData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: While the table is waiting this frees the seat. Later the seat stays the player's.
    PlayerName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[^\x00-\x1f\x7f-\x9f]*$
      required:
      - name
      additionalProperties: false
    PlayerReadyData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    PlayerReadyEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - player_ready
        data:
          $ref: '#/components/schemas/PlayerReadyData'
      required:
      - at
      - data
      - hash
      - type
      - version
    PlayerSeatedData:
      type: object
      properties:
        seat:
          type: integer
        player:
          type: string
        entropy:
          type: string
        bot:
          type:
          - string
          - 'null'
        deck_hash:
          type:
          - string
          - 'null'
      required:
      - bot
      - deck_hash
      - entropy
      - player
      - seat
    PlayerSeatedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - player_seated
        data:
          $ref: '#/components/schemas/PlayerSeatedData'
      required:
      - at
      - data
      - hash
      - type
      - version
    PlayerWithToken:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: 'Keep it: the server stores only its hash.'
      required:
      - id
      - name
      - token
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        rule:
          type: string
          description: 'With `illegal_move`: the rule that the move breaks.'
        errors:
          type: object
          description: The faults, by field.
          additionalProperties:
            type: array
            items:
              type: string
        retry_after:
          type: integer
          description: Seconds, as in the Retry-After header.
      required:
      - code
      - detail
      - status
      - title
      - type
      description: RFC 9457. Act on `code`, and show `detail`. New codes may appear.
    ReadyAskedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    ReadyAskedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - ready_asked
        data:
          $ref: '#/components/schemas/ReadyAskedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: Everyone must say `ready` before this round starts.
    ReadyMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - ready
      required:
      - type
      additionalProperties: false
      description: Agree to start the next round.
    Receipt:
      type: object
      properties:
        table:
          type: string
        version:
          type: integer
        head:
          type: string
        signature:
          $ref: '#/components/schemas/Signature'
      required:
      - head
      - signature
      - table
      - version
    RoundSettledData:
      type: object
      properties:
        round:
          type: integer
        stakes:
          type: array
          items:
            type: integer
      required:
      - round
      - stakes
    RoundSettledEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - round_settled
        data:
          $ref: '#/components/schemas/RoundSettledData'
      required:
      - at
      - data
      - hash
      - type
      - version
    RoundStartedData:
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    RoundStartedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - round_started
        data:
          $ref: '#/components/schemas/RoundStartedData'
      required:
      - at
      - data
      - hash
      - type
      - version
    RoundVoidedData:
      type: object
      properties:
        round:
          type: integer
        reason:
          type: string
      required:
      - reason
      - round
    RoundVoidedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - round_voided
        data:
          $ref: '#/components/schemas/RoundVoidedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: The round is called off, with no stakes.
    Score:
      anyOf:
      - $ref: '#/components/schemas/MediatoreScore'
    ScoredDeal:
      type: object
      properties:
        round:
          type: integer
        version:
          type: integer
        contract:
          type: string
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
        bidder:
          type: integer
        partner:
          type:
          - integer
          - 'null'
        points:
          type: array
          items:
            type: integer
        cappotto:
          type: boolean
        stakes:
          type: array
          items:
            type: integer
      required:
      - bidder
      - cappotto
      - contract
      - partner
      - points
      - round
      - stakes
      - version
      description: '`version` is that of the deal''s `deal_scored` event.'
    Seating:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
          description: 'Default: the lowest free seat.'
        entropy:
          type: string
          maxLength: 64
          description: Public text that goes into every shuffle. Send something that nobody could predict.
        invite:
          type: string
          maxLength: 200
        deck:
          description: 'Mei: copies by card id, or the id of a saved or ready-made deck.'
          oneOf:
          - type: object
            additionalProperties:
              type: integer
          - type: string
            maxLength: 200
        bot:
          type: string
          enum:
          - random
          - strong
          description: The table's creator seats a house bot.
      additionalProperties: false
    SeedRevealedData:
      type: object
      properties:
        round:
          type: integer
        seed:
          type: string
      required:
      - round
      - seed
    SeedRevealedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - seed_revealed
        data:
          $ref: '#/components/schemas/SeedRevealedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: A round's last event.
    Signature:
      type: object
      properties:
        key:
          type: string
          description: The Ed25519 public key, in hex.
        value:
          type: string
      required:
      - key
      - value
    SpokenBid:
      type: object
      properties:
        seat:
          type: integer
        contract:
          type:
          - string
          - 'null'
          enum:
          - chiamo
          - mediatore
          - solo
          - solissimo
          - arcisolissimo
          - null
      required:
      - contract
      - seat
      description: '`contract` is null for a pass.'
    Stake:
      type: object
      properties:
        amount:
          type: integer
        currency:
          type: string
      required:
      - amount
      - currency
      description: What one stake is worth, in the currency's minor unit.
    StoredCause:
      type: object
      properties:
        by:
          type: string
        seat:
          type:
          - integer
          - 'null'
        move:
          type: object
          description: The whole command, exactly as it was hashed.
          additionalProperties: {}
      required:
      - by
      - move
    StoredEvent:
      type: object
      properties:
        version:
          type: integer
        type:
          type: string
        at:
          type: string
        data:
          type: object
          additionalProperties: {}
        cause:
          $ref: '#/components/schemas/StoredCause'
        salt:
          type: string
        hash:
          type: string
      required:
      - at
      - data
      - hash
      - salt
      - type
      - version
      description: 'A whole event, secrets and all. Keep it as it is: every member is under its hash.'
    StreamTicket:
      type: object
      properties:
        ticket:
          type: string
        expires_at:
          type: string
          description: A stream that is open by then stays open.
      required:
      - expires_at
      - ticket
    Table:
      oneOf:
      - $ref: '#/components/schemas/MediatoreTable'
      discriminator:
        propertyName: game
        mapping:
          mediatore: '#/components/schemas/MediatoreTable'
    TableCreatedData:
      type: object
      properties:
        table:
          type: string
        game:
          type: string
        rules_version:
          type: integer
        options:
          $ref: '#/components/schemas/Options'
        stake:
          anyOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
        book:
          type:
          - string
          - 'null'
        own_book:
          type: boolean
        turn_seconds:
          type:
          - integer
          - 'null'
        visibility:
          type: string
          enum:
          - public
          - private
        creator:
          type: string
        commitment:
          type: string
      required:
      - book
      - commitment
      - creator
      - game
      - options
      - own_book
      - rules_version
      - stake
      - table
      - turn_seconds
      - visibility
    TableCreatedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - table_created
        data:
          $ref: '#/components/schemas/TableCreatedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: A table's first event. `own_book` says that `book` is opened for this table alone.
    TableExport:
      type: object
      properties:
        format:
          type: integer
        events:
          type: array
          items:
            $ref: '#/components/schemas/StoredEvent'
        signature:
          $ref: '#/components/schemas/Signature'
        names:
          type: object
          description: By player id. Not signed.
          additionalProperties:
            type: string
        table:
          type: string
      required:
      - events
      - format
      - signature
      - table
      description: A Mei export also has `card_set`.
    TableFinishedData:
      type: object
      properties:
        reason:
          type: string
      required:
      - reason
    TableFinishedEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - table_finished
        data:
          $ref: '#/components/schemas/TableFinishedData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: 'Reasons: completed, left, round_limit, voided, never_filled, abandoned, restored.'
    TableSummary:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        options:
          $ref: '#/components/schemas/Options'
        stake:
          anyOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
        book:
          type:
          - string
          - 'null'
        turn_seconds:
          type:
          - integer
          - 'null'
        visibility:
          type: string
          enum:
          - public
          - private
        creator:
          type: string
        created_at:
          type: string
        commitment:
          type: string
          description: Every round's seed hashes back to this.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
        round:
          type: integer
        version:
          type: integer
        head:
          type: string
          description: The last event's hash.
        seats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Occupant'
            - type: 'null'
        you:
          type:
          - integer
          - 'null'
          description: Your seat, or null for a spectator.
        to_act:
          type: array
          items:
            type: integer
        deadline:
          type:
          - string
          - 'null'
      required:
      - book
      - commitment
      - created_at
      - creator
      - deadline
      - game
      - head
      - id
      - options
      - round
      - seats
      - stake
      - status
      - to_act
      - turn_seconds
      - version
      - visibility
      - you
    TableSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TableSummary'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page, or null on the last.
      required:
      - items
      - next
    Trick:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/TrickCard'
        winner:
          type: integer
        thirds:
          type: integer
      required:
      - cards
      - thirds
      - winner
    TrickCard:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          pattern: ^[1-7RCF][DCSB]$
        signal:
          type:
          - string
          - 'null'
          enum:
          - knock
          - fly
          - stroke
          - null
      required:
      - card
      - seat
      - signal
    TrickWonData:
      type: object
      properties:
        seat:
          type: integer
        thirds:
          type: integer
      required:
      - seat
      - thirds
    TrickWonEvent:
      type: object
      properties:
        version:
          type: integer
        at:
          type: string
        hash:
          type: string
        cause:
          $ref: '#/components/schemas/EventCause'
        type:
          type: string
          enum:
          - trick_won
        data:
          $ref: '#/components/schemas/TrickWonData'
      required:
      - at
      - data
      - hash
      - type
      - version
      description: The last trick's `thirds` include the monte and the three for taking it.
    Update:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        table:
          $ref: '#/components/schemas/Table'
      required:
      - events
      - table
      description: Your copies of some consecutive events, and the table as of the last of them.
  responses:
    Problem400:
      description: malformed_request
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: unauthenticated
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem403:
      description: forbidden, not_seated
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: not_found
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: 'The state of things does not allow it: see `code`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: too_large
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem415:
      description: unsupported_media_type
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: invalid_request, invalid_deck, idempotency_key_reused
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: rate_limited
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: store_unavailable
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      description: A repeat with the same key changes nothing and returns the first success again.
      schema:
        type: string
        minLength: 1
        maxLength: 255
      in: header
    Invite:
      name: Invite
      description: A private table's invite, to look before sitting down.
      schema:
        type: string
        minLength: 1
        maxLength: 255
      in: header
    Last-Event-ID:
      name: Last-Event-ID
      description: The last version that you have. It takes the place of `after`.
      schema:
        type: string
        minLength: 1
        maxLength: 255
      in: header
    Registration-Key:
      name: Registration-Key
      description: Needed only where the operator has closed registration.
      schema:
        type: string
        minLength: 1
        maxLength: 255
      in: header
  securitySchemes:
    token:
      type: http
      scheme: bearer
