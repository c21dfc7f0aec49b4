# OpenAPI 3.0 in YAML: plain REST, integer ids, allOf, a cycle, and an action.
openapi: 3.0.3
info: {title: Animal Shelter, version: "1"}
paths:
  /pets:
    get:
      operationId: listPets
      summary: Returns the pets of the shelter
      parameters:
        - {name: species, in: query, schema: {$ref: "#/components/schemas/Species"}}
        - {name: limit, in: query, schema: {type: integer, default: 20}}
        - {name: X-Trace, in: header, required: true, schema: {type: string}}
      responses:
        200:
          description: The pets
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Pet"}}}}
    post:
      operationId: addPet
      summary: Add a pet
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}}
      responses:
        201: {$ref: "#/components/responses/Pet"}
  /pets/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getPet
      responses:
        200: {$ref: "#/components/responses/Pet"}
        404: {$ref: "#/components/responses/Missing"}
    patch:
      operationId: updatePet
      requestBody:
        content:
          application/json:
            schema: {properties: {adoptionFee: {type: number, example: 80}, vaccinated: {type: boolean}}}
      responses:
        200: {$ref: "#/components/responses/Pet"}
        404: {$ref: "#/components/responses/Missing"}
    delete:
      operationId: deletePet
      responses:
        204: {description: Deleted}
        404: {$ref: "#/components/responses/Missing"}
  /pets/{id}/reserve:
    post:
      parameters: [{$ref: "#/paths/~1pets~1%7Bid%7D/parameters/0"}]
      responses:
        200: {$ref: "#/components/responses/Pet"}
  /pets/{id}/photo:
    put:
      requestBody: {required: true, content: {image/png: {}}}
      responses: {204: {description: Stored}}
components:
  responses:
    Pet:
      description: A pet
      content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}
    Missing:
      description: Not found
      content:
        application/json:
          schema: {properties: {code: {type: integer}, message: {type: string}}}
          example: {code: 404, message: "No such pet: {{ id }}"}
  schemas:
    Species: {type: string, enum: [dog, cat, rabbit]}
    Stored:
      type: object
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    Pet:
      allOf:
        - $ref: "#/components/schemas/Stored"
        - required: [name, species]
          properties:
            name: {type: string}
            species: {$ref: "#/components/schemas/Species"}
            status: {type: string, enum: [available, reserved, adopted]}
            adoptionFee: {type: number, minimum: 0, exclusiveMinimum: true, nullable: true}
            vaccinated: {type: boolean}
            chipCode: {type: string, writeOnly: true, pattern: '^[A-Z]{2}-\d{4}$'}
            mother: {$ref: "#/components/schemas/Pet"}
