# Remote procedures: every operation is a POST, ids are in the body, and nothing lists the records.
openapi: "3.1.0"
info: {title: Courier, version: "1"}
paths:
  /shipment.create:
    post:
      operationId: createShipment
      summary: Book a shipment
      requestBody:
        content:
          application/json:
            schema:
              required: [destination, parcels]
              properties:
                destination:
                  required: [street, city]
                  properties: {street: {type: string}, city: {type: string, description: "City, e.g. Porto, Lyon or Ghent"}}
                parcels:
                  type: array
                  items: {required: [weight], properties: {weight: {type: integer, minimum: 1, maximum: 30}}}
                service: {enum: [standard, express], default: standard}
      responses: &shipment
        "200":
          description: A shipment
          content:
            application/json:
              schema:
                properties:
                  shipment_id: {type: string, examples: ["#SH20418"]}
                  status: {enum: [booked, in transit, delivered, cancelled]}
                  service: {enum: [standard, express]}
                  price: {type: number}
                  destination: {properties: {street: {type: string}, city: {type: string}}}
  /shipment.get:
    post:
      operationId: getShipment
      requestBody: &id
        content:
          application/x-www-form-urlencoded:
            schema: {required: [shipment_id], properties: {shipment_id: {type: string}}}
      responses: *shipment
  /shipment.cancel:
    post:
      operationId: cancelShipment
      requestBody: *id
      responses: *shipment
  /calculateQuote:
    post:
      summary: Get a quote for a parcel
      requestBody:
        content:
          application/json:
            schema: {required: [country, weight], properties: {country: {type: string}, weight: {type: integer, minimum: 1, maximum: 30}}}
      responses:
        "200":
          description: A quote
          content: {application/json: {example: {price: 14, delivery_days: 3, country: Spain}}}
