ALTER TABLE "deliveries" ADD COLUMN "delivery" UUID;
